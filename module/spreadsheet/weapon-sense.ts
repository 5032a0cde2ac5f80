/** What a weapon's rows imply and do not state, and what in them would not play as its author expects. */
import type { Formula } from "../rules/model/formula.ts";
import type { Aspect, WeaponType } from "../rules/model/terms.ts";
import { say, type PhraseData } from "../rules/model/text.ts";
import type { Column } from "./columns.ts";
import type { Row } from "./file.ts";
import { weaponTypeOf } from "./likeness.ts";
import { simplified } from "./names.ts";
import type { RowReader } from "./reader.ts";
import { MODE, WEAPON, type Draft, type WeaponDraft } from "./weapon-columns.ts";
import { entriesOf } from "./words.ts";

const LAUNCHERS: Readonly<Record<string, { skill: string; projectile: string; minParts: number } | undefined>> = {
  bow: { skill: "archery", projectile: "arrow", minParts: 2 },
  crossbow: { skill: "archery", projectile: "bolt", minParts: 2 },
  sling: { skill: "sling", projectile: "bullet", minParts: 1 },
};
const USUAL_ASPECTS: Partial<Record<WeaponType, Aspect>> = {
  sword: "edged",
  axe: "edged",
  polearm: "edged",
  dagger: "piercing",
  spear: "piercing",
  bow: "piercing",
  crossbow: "piercing",
};
/** In feet: the length of the compendium's plain weapon of each type, and the most that one could well have. */
const LENGTHS: Partial<Record<WeaponType, { usual?: number; most?: number }>> = {
  dagger: { most: 5 },
  sword: { usual: 5, most: 10 },
  axe: { usual: 5, most: 10 },
  bludgeon: { usual: 4 },
  spear: { usual: 7 },
  polearm: { usual: 8 },
  staff: { usual: 7 },
  shield: { usual: 1, most: 10 },
};
const THROWN_NAME = /\b(throwing|javelin|dart|shuriken)\b/i;
const SMALL_MISSILE = /\bdart\b|shuriken/i;
const MISSILE_SKILLS: readonly unknown[] = ["archery", "throwing", "sling"];
const MISSILE_MODE = /^(throw|hurl|shoot|shot\b|loose\b)/i;
const MELEE_MODE = /^(thrust|stab|cut|slash|swing|chop|bash|butt|pommel|melee)/i;
const NO_DEFENSE = { enabled: false, modifier: 0 };
/** In feet. Many lists give a melee weapon's reach as its range. */
const LONGEST_REACH = 10;
const LONGEST_WEAPON = 25;
const SHORTEST_SHOT = 20;
/** With a wielder's own two feet, this reaches a second square. */
const REACH_WEAPON = 8;

/** A rulebook's properties that are figures here, each with the column that states it outright. */
const FIGURES = new Map<string, readonly [of: "own" | "mode", key: string, value: unknown]>([
  ["twohanded", ["mode", "minParts", 2]],
  ["onehanded", ["mode", "minParts", 1]],
  ["heavy", ["own", "size", "heavy"]],
  ["reach", ["own", "length", REACH_WEAPON]],
  ["loading", ["own", "reload", 1]],
  ["ammunition", ["mode", "type", "missile"]],
]);

/** Takes the figures out of a list of properties, and reads what is left as traits. It may give a second mode. */
export function readTraits(reader: RowReader, row: Row, own: Draft, mode: Draft | undefined): Draft[] {
  const traits: string[] = [];
  let twoHanded: Formula | undefined;
  for (const entry of entriesOf(reader.written(row, WEAPON.traits))) {
    const word = simplified(entry);
    const [figure = "", ammunition] = /\((?:range )?([^()]*)\)/i.exec(entry)?.[1]?.split(";") ?? [];
    const take = <Value>(about: Column, written: string): Value | undefined =>
      reader.readAs(row, about, written.trim(), WEAPON.traits) as Value | undefined;
    if (mode && /^\d/.test(figure) && (word === "thrown" || word === "ammunition")) {
      mode.assume({ range: take(MODE.range, figure), projectile: ammunition && take(MODE.projectile, ammunition) });
      mode.assumed.delete("range");
    }
    if (word === "versatile" && /^\d*d\d/i.test(figure)) twoHanded = take(MODE.impact, figure);
    const [of, key = "", value] = FIGURES.get(word) ?? [];
    const [draft, about] = of === "own" ? [own, WEAPON[key]] : [mode, MODE[key]];
    // Beside a column that states the figure, the word can only be a trait of the GM's own.
    if (!draft || !about || (reader.written(row, about) && !(figure && word === "ammunition"))) traits.push(entry);
    else draft.assume({ [key]: value });
    if (word === "light") own.assume({ size: "light" });
  }
  own.values.traits = reader.readAs(row, WEAPON.traits, traits.join(";")) ?? [];
  if (!mode || !twoHanded) return [];
  return [mode.variant({ name: "Two-handed", type: "melee", impact: twoHanded, minParts: 2, range: undefined })];
}

/** Whether a row with no Mode type is a shot or a throw, a blow, or a blow with a weapon that can be thrown too. */
function useOf({ name, own, modes }: WeaponDraft, { values, row }: Draft): "missile" | "melee" | "both" {
  const [modeName, range] = [values.name as string, Number(values.range ?? 0)];
  const isThrown = (own.values.traits as string[] | undefined)?.includes("thrown") === true;
  const isAlone = !modeName && modes.every((other) => other.row === row);
  if (values.type)
    return values.type === "melee" && isAlone && isThrown && range > 0 ? "both" : (values.type as "melee");
  if (MELEE_MODE.test(modeName)) return "melee";
  if (values.projectile || MISSILE_SKILLS.includes(values.skill) || MISSILE_MODE.test(modeName)) return "missile";
  if (LAUNCHERS[own.values.weaponType as string]) return range > 0 || modes.length === 1 ? "missile" : "melee";
  if (range === 0 || (range <= LONGEST_REACH && !isThrown) || values.area) return "melee";
  return isAlone && own.values.weaponType !== "net" && !SMALL_MISSILE.test(name) ? "both" : "missile";
}

function assumeMissile(reader: RowReader, { own }: WeaponDraft, mode: Draft): void {
  const { values } = mode;
  const launcher = LAUNCHERS[own.values.weaponType as string];
  // Where the file has both columns and fills in one, its author means the other to be empty.
  if (!reader.has(MODE.projectile) || !reader.written(mode.row, MODE.type))
    mode.assume({ projectile: launcher?.projectile });
  mode.assume({ type: "missile", block: NO_DEFENSE, counterstrike: NO_DEFENSE });
  if (values.projectile && !mode.assumed.has("projectile")) mode.assumed.delete("type");
  const like = Object.values(LAUNCHERS).find((each) => each?.projectile === values.projectile) ?? launcher;
  if (values.projectile) mode.assume({ skill: like?.skill ?? "archery", minParts: like?.minParts, noStrength: true });
  else mode.assume({ skill: launcher?.skill ?? "throwing" });
}

function checkMode(reader: RowReader, { own }: WeaponDraft, { row, values, assumed }: Draft): void {
  const warn = (about: Column, problem: string, data: PhraseData = {}, ifNew = false): void =>
    reader.addWarning(row, about, say(`Spreadsheet.${problem}`, data), ifNew ? { ifNew } : {});
  const range = Number(values.range ?? 0);
  if (!reader.has(MODE.impact)) warn(MODE.impact, "NoImpact", {}, true);
  if (values.type !== "missile") {
    if (values.projectile) warn(MODE.projectile, "MeleeProjectile");
    else if (range > 0 && !values.area) warn(MODE.range, "MeleeRange");
    if (reader.saysNothing(row, MODE.block)) warn(MODE.block, "NoModifier");
    if (reader.saysNothing(row, MODE.counterstrike)) warn(MODE.counterstrike, "NoModifier");
    return;
  }
  if (range === 0 && !values.area && !(values.range === undefined && reader.written(row, MODE.range)))
    warn(MODE.range, "NoRange", {}, values.range === undefined);
  if (!values.projectile) {
    if (assumed.has("type") && !own.values.weaponType) warn(MODE.projectile, "NoProjectile", {}, true);
    return;
  }
  if (range > 0 && range < SHORTEST_SHOT) {
    warn(MODE.range, "ShortRange", { range });
    reader.doubt(MODE.range);
  }
  if (Number((values.impact as Formula | undefined)?.dice) > 0) warn(MODE.impact, "LauncherDice");
}

function settleLength(reader: RowReader, { name, own }: WeaponDraft): void {
  const { usual, most = LONGEST_WEAPON } = LENGTHS[own.values.weaponType as WeaponType] ?? {};
  if (!own.values.limb && !SMALL_MISSILE.test(name)) own.assume({ length: usual });
  const length = Number(own.values.length ?? 0);
  if (length <= most) return;
  reader.addWarning(own.row, WEAPON.length, say("Spreadsheet.TooLong", { length }));
  reader.doubt(WEAPON.length);
}

/** Fills in what a weapon's rows imply, once all of them are read, and warns of what looks wrong. */
export function makeSense(reader: RowReader, draft: WeaponDraft): void {
  const { name, own, modes } = draft;
  if (!own.values.limb && !reader.written(own.row, WEAPON.weaponType)) {
    own.assume({ weaponType: weaponTypeOf(name) });
    if (!own.values.weaponType)
      reader.addWarning(own.row, WEAPON.weaponType, say("Spreadsheet.NoType"), { ifNew: true });
  }
  if (modes.length === 0) reader.addWarning(own.row, MODE.impact, say("Spreadsheet.NoMode"), { ifNew: true });
  settleLength(reader, draft);
  const uses = modes.map((mode) => [mode, useOf(draft, mode)] as const);
  for (const [mode, use] of uses) {
    mode.assume({ "impact.aspect": USUAL_ASPECTS[own.values.weaponType as WeaponType] });
    if (use === "missile") assumeMissile(reader, draft, mode);
    if (use !== "both") continue;
    const thrown = mode.variant({
      name: "Throw",
      type: "missile",
      skill: undefined,
      block: undefined,
      counterstrike: undefined,
    });
    assumeMissile(reader, draft, thrown);
    for (const each of modes) delete each.values.range;
    modes.push(thrown);
  }
  for (const mode of modes) checkMode(reader, draft, mode);
  if (THROWN_NAME.test(name) && modes.every(({ values }) => !values.type && !values.range))
    reader.addWarning(own.row, MODE.range, say("Spreadsheet.NoThrow"), { ifNew: true });
}
