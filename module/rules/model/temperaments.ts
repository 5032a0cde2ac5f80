/** What an NPC who plays themselves will do, and how much they mind being hurt. */

export const TEMPERAMENTS = ["mindless", "beast", "soldier", "leader", "coward"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export interface Bent {
  /** Picks among foes and places, rather than going for the nearest. */
  readonly picksTargets: boolean;
  /** Uses actions beyond a plain strike. */
  readonly usesActions: boolean;
  /** Aims at weak armour, changes weapons, drinks potions and helps friends. */
  readonly isSchooled: boolean;
  /** How much harm to themselves weighs, where 1 is as much as harm to a friend. */
  readonly caution: number;
  /** How much helping a friend weighs. */
  readonly care: number;
  /** The share of their health below which they keep out of reach, while a friend still fights. */
  readonly fleesBelow: number;
}

const SOLDIER: Bent = { picksTargets: true, usesActions: true, isSchooled: true, caution: 1, care: 1, fleesBelow: 0 };

export const BENTS: Readonly<Record<Temperament, Bent>> = {
  mindless: { picksTargets: false, usesActions: false, isSchooled: false, caution: 0, care: 0, fleesBelow: 0 },
  beast: { ...SOLDIER, isSchooled: false, caution: 0.6, care: 0 },
  soldier: SOLDIER,
  leader: { ...SOLDIER, caution: 1.3, care: 2 },
  coward: { ...SOLDIER, caution: 1.5, care: 0.5, fleesBelow: 1 / 3 },
};
