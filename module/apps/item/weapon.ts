import { localize } from "../../platform/text.ts";
import { fighterOf } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { skillsAmong } from "../../referee/world/slugs.ts";
import { PART_ROLES } from "../../rules/model/body.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { DICE_LIMITS, writeFormula } from "../../rules/model/formula.ts";
import { byReference } from "../../rules/model/skills.ts";
import { fighterFrom } from "../../rules/model/stored.ts";
import {
  ASPECTS,
  MODE_TAGS,
  PROJECTILE_TYPES,
  STARTING_SKILLS,
  WEAPON_SIZES,
  WEAPON_TRAITS,
  WEAPON_TYPES,
} from "../../rules/model/terms.ts";
import { say } from "../../rules/model/text.ts";
import type { Impact, StrikeMode, Weapon } from "../../rules/model/weapon.ts";
import { modeName } from "../fighter/weapons.ts";
import {
  checkField,
  checksField,
  diceField,
  numberField,
  selectField,
  sorted,
  statSection,
  termOptions,
  textField,
  type Field,
  type Option,
  type Section,
} from "../parts/fields.ts";
import { word } from "../parts/words.ts";

const SIGNED = { min: -DICE_LIMITS.modifier, max: DICE_LIMITS.modifier };
const DECIMAL = { step: "any" } as const;

/** A weapon that nobody carries shows the figures that an ordinary person would have with it. */
const ORDINARY = fighterFrom({ name: "", type: "npc", system: {}, items: [] }, { id: "" });

export function impactFields(path: string, impact: Impact): Field[] {
  return [
    diceField(path, word("Field.impact"), impact),
    selectField(`${path}.aspect`, word("Field.aspect"), impact.aspect, termOptions("Aspect", ASPECTS)),
  ];
}

/** The holder's skills and the world's. A skill that the holder lacks is still shown by its name. */
function skillOptions(item: Item, chosen: string): Option[] {
  const near = [...skillsAmong(item.actor?.items ?? []), ...skillsAmong(game.items.filter(({ visible }) => visible))];
  const far = game.actors.contents.flatMap(({ itemTypes }) => skillsAmong(itemTypes.skill));
  const meant = byReference([...far, ...near.toReversed()], (skill) => skill)[chosen];
  const names = new Map([...(meant ? [meant] : []), ...near.toReversed()].map(({ slug, name }) => [slug, name]));
  const added = Array.from(names, ([slug, label]) => ({ value: slug === meant?.slug ? chosen : slug, label }));
  return [...termOptions("Skill", Object.keys(STARTING_SKILLS)), ...sorted(added)];
}

function modeSections(root: string, mode: StrikeMode, skills: readonly Option[]): Section[] {
  const at = (key: string): [path: string, label: string] => [`${root}.${key}`, word(`Field.${key}`)];
  const shots = [{ value: "", label: word("Item.Itself") }, ...termOptions("Projectile", PROJECTILE_TYPES)];
  const common = [
    textField(...at("name"), mode.name),
    selectField(...at("type"), mode.type, termOptions("Sheet.Item.Type", ["melee", "missile"])),
    ...impactFields(`${root}.impact`, mode.impact),
    selectField(...at("skill"), mode.skill, skills),
    numberField(...at("attackModifier"), mode.attackModifier, SIGNED),
    numberField(...at("minParts"), mode.minParts, { max: 30 }),
    numberField(...at("spread"), mode.spread, { max: DICE_LIMITS.sides, hint: word("Hint.Spread") }),
    checkField(...at("cannotAttack"), mode.cannotAttack),
    checkField(...at("noStrength"), mode.noStrength),
    checksField(...at("tags"), mode.tags, termOptions("ModeTag", MODE_TAGS)),
  ];
  const melee = [
    checkField(...at("block.enabled"), mode.block.enabled),
    numberField(...at("block.modifier"), mode.block.modifier, SIGNED),
    checkField(...at("counterstrike.enabled"), mode.counterstrike.enabled),
    numberField(...at("counterstrike.modifier"), mode.counterstrike.modifier, SIGNED),
    numberField(...at("reachModifier"), mode.reachModifier, { ...SIGNED, ...DECIMAL, hint: word("Hint.Reach") }),
  ];
  const missile = [
    selectField(...at("projectile"), mode.projectile, shots),
    numberField(...at("range"), mode.range, DECIMAL),
    numberField(...at("draw"), mode.draw, DECIMAL),
    numberField(...at("volley"), mode.volley, DECIMAL),
  ];
  return [
    { title: "", fields: common },
    { title: word(`Item.Type.${mode.type}`), fields: mode.type === "melee" ? melee : missile },
  ];
}

export function modeForms(item: Item, weapon: Weapon, unfolded: string | undefined): object[] {
  const { id: ruleset, stats } = currentRuleset();
  const wielder: Fighter = item.actor ? fighterOf(item.actor) : ORDINARY;
  const modes = Object.entries(weapon.modes);
  return modes.map(([id, mode]) => {
    const root = `system.modes.${id}`;
    const aspect = localize(say(`Aspect.${mode.impact.aspect}`));
    return {
      id,
      name: modeName(mode),
      open: modes.length === 1 || id === unfolded,
      summary: word("Item.ModeSummary", {
        type: word(`Item.Type.${mode.type}`),
        impact: writeFormula(mode.impact),
        aspect,
      }),
      sections: [
        ...modeSections(root, mode, skillOptions(item, mode.skill)),
        statSection(ruleset, root, stats.mode, [mode, weapon, wielder]),
      ],
    };
  });
}

export function weaponSections(weapon: Weapon): Section[] {
  const at = (key: string): [path: string, label: string] => [`system.${key}`, word(`Field.${key}`)];
  const { id: ruleset, stats } = currentRuleset();
  const made = [
    numberField(...at("durability"), weapon.durability, { hint: word("Hint.Durability") }),
    numberField(...at("wear"), weapon.wear),
    numberField(...at("reload"), weapon.reload),
  ];
  const fields = [
    selectField(...at("weaponType"), weapon.weaponType, termOptions("WeaponType", WEAPON_TYPES)),
    selectField(...at("size"), weapon.size, termOptions("WeaponSize", WEAPON_SIZES)),
    numberField(...at("length"), weapon.length, DECIMAL),
    ...(weapon.limb ? [selectField(...at("limb"), weapon.limb, termOptions("Role", PART_ROLES))] : made),
    checksField(...at("traits"), weapon.traits, termOptions("Trait", WEAPON_TRAITS)),
  ];
  return [{ title: word("Item.Properties"), fields }, statSection(ruleset, "system", stats.weapon, [weapon])];
}
