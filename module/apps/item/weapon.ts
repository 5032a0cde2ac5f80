import { localize } from "../../platform/text.ts";
import { fighterOf } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { skillsAmong } from "../../referee/world/slugs.ts";
import type { Step } from "../../rules/model/action.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { writeFormula } from "../../rules/model/formula.ts";
import { byReference } from "../../rules/model/skills.ts";
import { fighterFrom } from "../../rules/model/stored.ts";
import { STARTING_SKILLS } from "../../rules/model/terms.ts";
import { say } from "../../rules/model/text.ts";
import {
  MODE_PROPERTIES,
  TECHNIQUE_PROPERTIES,
  WEAPON_PROPERTIES,
  type StrikeMode,
  type Weapon,
} from "../../rules/model/weapon.ts";
import { modeName } from "../fighter/weapons.ts";
import {
  selectField,
  sorted,
  statSection,
  termOptions,
  type Field,
  type Option,
  type Section,
} from "../parts/fields.ts";
import { editorWord, sheetWord } from "../parts/words.ts";
import { propertyFields } from "./property-fields.ts";

/** A weapon that nobody carries shows the figures that an ordinary person would have with it. */
const ORDINARY = fighterFrom({ name: "", type: "npc", system: {}, items: [] }, { id: "" });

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
  const skill = (path: string, label: string): Field => selectField(path, label, mode.skill, skills);
  return [
    { title: "", fields: propertyFields(MODE_PROPERTIES, mode, root, "main", { skill }) },
    { title: sheetWord(`Item.Type.${mode.type}`), fields: propertyFields(MODE_PROPERTIES, mode, root, mode.type) },
    {
      title: sheetWord("Item.Scope"),
      hint: sheetWord("Hint.Scope"),
      fields: propertyFields(MODE_PROPERTIES, mode, root, "scope"),
    },
  ];
}

/** The button that opens an item's or a mode's steps says how many there are. */
export function effectsLabel({ length: count }: readonly Step[]): string {
  return editorWord(count > 0 ? "Action.OpenEffects" : "Action.AddEffects", { count });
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
      summary: sheetWord("Item.ModeSummary", {
        type: sheetWord(`Item.Type.${mode.type}`),
        impact: writeFormula(mode.impact),
        aspect,
      }),
      opens: effectsLabel(mode.steps),
      sections: [
        ...modeSections(root, mode, skillOptions(item, mode.skill)),
        statSection(ruleset, root, stats.mode, [mode, weapon, wielder]),
      ],
    };
  });
}

export function weaponSections(weapon: Weapon): Section[] {
  const { id: ruleset, stats } = currentRuleset();
  const fields = propertyFields(weapon.limb ? TECHNIQUE_PROPERTIES : WEAPON_PROPERTIES, weapon, "system");
  return [{ title: sheetWord("Item.Properties"), fields }, statSection(ruleset, "system", stats.weapon, [weapon])];
}
