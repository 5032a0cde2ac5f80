import { CONDITION_IDS, isConditionId, type ConditionId } from "../rules/model/conditions.ts";

const ICONS: Record<ConditionId, string> = {
  dead: "systems/strikeworks/icons/death-skull.svg",
  unconscious: "systems/strikeworks/icons/knocked-out-stars.svg",
  incapacitated: "systems/strikeworks/icons/kneeling.svg",
  down: "systems/strikeworks/icons/dead-head.svg",
  routed: "systems/strikeworks/icons/flying-flag.svg",
  withdrawing: "systems/strikeworks/icons/run.svg",
  helpless: "systems/strikeworks/icons/despair.svg",
  immobilized: "systems/strikeworks/icons/manacles.svg",
  prone: "systems/strikeworks/icons/falling.svg",
  crouching: "systems/strikeworks/icons/hidden.svg",
  seated: "systems/strikeworks/icons/wooden-chair.svg",
  mounted: "systems/strikeworks/icons/horse-head.svg",
  stunned: "systems/strikeworks/icons/knockout.svg",
  dazed: "systems/strikeworks/icons/star-swirl.svg",
  blinded: "systems/strikeworks/icons/blindfold.svg",
  deafened: "systems/strikeworks/icons/hearing-disabled.svg",
  bleeding: "systems/strikeworks/icons/bleeding-wound.svg",
  injured: "systems/strikeworks/icons/broken-bone.svg",
  weakened: "systems/strikeworks/icons/arm-sling.svg",
  exhausted: "systems/strikeworks/icons/tired-eye.svg",
  restricted: "systems/strikeworks/icons/crossed-chains.svg",
  surprised: "systems/strikeworks/icons/surprised.svg",
  hidden: "systems/strikeworks/icons/hood.svg",
  invisible: "systems/strikeworks/icons/invisible.svg",
  covered: "systems/strikeworks/icons/stone-wall.svg",
  burning: "systems/strikeworks/icons/flame.svg",
  poisoned: "systems/strikeworks/icons/poison-bottle.svg",
  frightened: "systems/strikeworks/icons/terror.svg",
  grappled: "systems/strikeworks/icons/grab.svg",
  pinned: "systems/strikeworks/icons/pin.svg",
  choking: "systems/strikeworks/icons/slipknot.svg",
  bound: "systems/strikeworks/icons/crossed-swords.svg",
  entangled: "systems/strikeworks/icons/fishing-net.svg",
};

/** A fixed id, so that two clients who both see a status missing cannot make two of it. */
export function effectId(condition: ConditionId): string {
  return `sw${condition}`.padEnd(16, "0");
}

/** The conditions take the place of Foundry's statuses, but for those that its vision and movement look for. */
export function registerStatuses(): void {
  CONFIG.specialStatusEffects.BLIND = "blinded";
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  CONFIG.statusEffects = [
    ...CONDITION_IDS.map((id) => ({ id, _id: effectId(id), name: `STRIKEWORKS.Condition.${id}`, img: ICONS[id] })),
    ...CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !isConditionId(id)),
  ];
}
