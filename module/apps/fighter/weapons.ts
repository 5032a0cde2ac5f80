import type { StrikeModeEntry } from "../../documents/actor.ts";
import { isolated, localize } from "../../platform/text.ts";
import { actorOf } from "../../referee/world/scene.ts";
import { whyOutOfReach } from "../../rules/analysis/strike-reach.ts";
import { partsHolding } from "../../rules/engine/hands.ts";
import { weaponModesOf } from "../../rules/engine/weapon-modes.ts";
import { partName, partsOf, type BodyPart } from "../../rules/model/body.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { chargesLeft } from "../../rules/model/weapon.ts";
import { say, type Text } from "../../rules/model/text.ts";
import type { StrikeMode, Weapon } from "../../rules/model/weapon.ts";
import { capitalized, listed, sheetWord } from "../parts/words.ts";
import { isOutOfSight, type FighterContext } from "./context.ts";

interface StrikeButton {
  readonly weapon: string;
  readonly mode: string;
  readonly name: string;
  readonly missile: boolean;
  readonly figures: StrikeModeEntry["figures"];
  readonly blocked: string | null;
  /** Why it would not reach the user's target from here. It can still be made. */
  readonly outOfReach: string | null;
}

interface Grip {
  /** Part ids, separated by spaces. */
  readonly parts: string;
  readonly label: string;
  readonly held: boolean;
}

interface WeaponRow {
  readonly id: string;
  readonly name: string;
  readonly img: string | null | undefined;
  readonly technique: boolean;
  readonly held: boolean;
  readonly dropped: boolean;
  readonly note: string;
  /** What stops every one of its modes, to be said once rather than on each. */
  readonly blocked: string | null;
  readonly grips: readonly Grip[];
  /** They are named in full, and need a line of their own. */
  readonly longGrips: boolean;
  readonly strikes: readonly StrikeButton[];
}

export function modeName(mode: StrikeMode): string {
  return mode.name || sheetWord("UnnamedMode");
}

/** The distance to a target that the user cannot see would tell them where it has gone. */
function reachNote({ scene, fighter, target }: FighterContext, { item, id }: StrikeModeEntry): Text | null {
  const weaponMode = weaponModesOf(fighter).find(({ weapon, modeId }) => weapon.id === item.id && modeId === id);
  if (!target || !weaponMode) return null;
  if (isOutOfSight(actorOf(target.id))) return say("Map.Reach.OutOfSight");
  return whyOutOfReach(scene, fighter, weaponMode, target);
}

/** How far a mode spreads, where it strikes more than one. */
function scopeFigures({ area, areaSize, targets }: StrikeMode): StrikeButton["figures"] {
  if (area === "reach") return [{ label: sheetWord("Field.area"), value: localize(say("Area.reach")) }];
  if (area) return [{ label: localize(say(`Area.${area}`)), value: sheetWord("AreaFeet", { feet: areaSize }) }];
  return targets > 1 ? [{ label: sheetWord("Field.targets"), value: String(targets) }] : [];
}

function buttonOf(context: FighterContext, entry: StrikeModeEntry, mode?: StrikeMode): StrikeButton {
  const { item, id, name, type, figures, reason } = entry;
  const note = reason ? null : reachNote(context, entry);
  return {
    weapon: item.id ?? "",
    mode: id,
    name,
    missile: type === "missile",
    figures: [
      ...figures.map(({ label, value }) => ({ label: capitalized(label), value })),
      ...(mode ? scopeFigures(mode) : []),
    ],
    blocked: reason,
    outOfReach: note && localize(note),
  };
}

function isPair(hands: readonly BodyPart[]): boolean {
  return (
    hands
      .map(({ side }) => side)
      .sort()
      .join() === "left,right"
  );
}

/** A side is enough for one of an ordinary pair. */
export function handName(hands: readonly BodyPart[], part: BodyPart): string {
  return isPair(hands) ? sheetWord(`Grip.${part.side}`) : capitalized(localize(partName(part)));
}

function gripsOf(fighter: Fighter, weapon: Weapon): Grip[] {
  if (weapon.limb || weapon.quantity < 1) return [];
  const hands = partsOf(fighter.body).filter((part) => part.grips);
  const holding = partsHolding(fighter, weapon.id);
  const grip = (parts: readonly BodyPart[], label: string): Grip => ({
    parts: parts.map(({ id }) => id).join(" "),
    label,
    held: parts.length === holding.length && parts.every((part) => holding.includes(part)),
  });
  const nameOf = (part: BodyPart): string => handName(hands, part);
  const singly = hands.map((part) => grip([part], nameOf(part)));
  // With more than two hands, they pair off in the order of the body plan.
  const pairs = hands.flatMap((_, index) => (index % 2 ? [hands.slice(index - 1, index + 1)] : []));
  return [
    ...singly,
    ...pairs.map((pair) =>
      grip(pair, hands.length === 2 ? sheetWord("Grip.both") : pair.map(nameOf).map(isolated).join(" + ")),
    ),
  ];
}

function noteOn(weapon: Weapon): string {
  const { quantity, dropped, wear, durability, charges, doses } = weapon;
  return listed([
    ...(charges > 0 ? [sheetWord("ChargesLeft", { left: chargesLeft(weapon), charges })] : []),
    ...(doses > 0 ? [sheetWord("Coated", { doses })] : []),
    ...(quantity > 1 ? [sheetWord("Carried", { count: quantity })] : []),
    ...(dropped > 0 ? [sheetWord("OnGround", { count: dropped })] : []),
    ...(wear > 0 && durability > 0 ? [sheetWord("Worn", { wear, durability })] : []),
  ]);
}

/** Weapons and then techniques, each with its strike modes. */
export function weaponRows(context: FighterContext): WeaponRow[] {
  const { actor, fighter } = context;
  const modes = Map.groupBy(actor.strikeModes, ({ item }) => item.id);
  const atHand = fighter.weapons.filter(({ limb, quantity, dropped }) => limb || quantity + dropped > 0);
  const rows = atHand.map((weapon): WeaponRow => {
    const strikes = (modes.get(weapon.id) ?? []).map((entry) => buttonOf(context, entry, weapon.modes[entry.id]));
    const grips = gripsOf(fighter, weapon);
    const reasons = new Set(strikes.map(({ blocked }) => blocked));
    return {
      id: weapon.id,
      name: weapon.name,
      img: actor.items.get(weapon.id)?.img,
      technique: weapon.limb !== "",
      held: partsHolding(fighter, weapon.id).length > 0,
      dropped: weapon.dropped > 0,
      note: noteOn(weapon),
      blocked: reasons.size === 1 ? (strikes[0]?.blocked ?? null) : null,
      grips,
      longGrips: !isPair(partsOf(fighter.body).filter((part) => part.grips)),
      strikes,
    };
  });
  const place = (row: WeaponRow): number => actor.items.get(row.id)?.sort ?? 0;
  return rows.sort((a, b) => Number(a.technique) - Number(b.technique) || place(a) - place(b));
}
