import { localize } from "../../platform/text.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { rulesetObstacle } from "../../rules/engine/action-errors.ts";
import { rulesetName, rulesets } from "../../rules/engine/registry.ts";
import type { Action } from "../../rules/model/action.ts";
import { ARMOR_PROPERTIES, WHOLE_BODY, type Armor } from "../../rules/model/armor.ts";
import { bodyPlans, ownIdsOf } from "../../rules/model/body-plans.ts";
import { bodyName, spotsOf } from "../../rules/model/body.ts";
import { actionFrom, armorFrom, LISTING_PROPERTIES, POSSESSION_TYPES, weaponFrom } from "../../rules/model/stored.ts";
import { say, type Text } from "../../rules/model/text.ts";
import { CHARGE_PROPERTIES, GEAR_PROPERTIES, PROJECTILE_PROPERTIES } from "../../rules/model/weapon.ts";
import type { LabelledValue } from "../fighter/vitals.ts";
import { actionNames } from "../parts/action-library.ts";
import {
  checkField,
  checksField,
  numberField,
  quantityField,
  statSection,
  type Field,
  type Option,
  type Section,
} from "../parts/fields.ts";
import { storedItem } from "../parts/stored.ts";
import { enrich } from "../parts/templates.ts";
import { capitalized, editorWord, listed, sheetWord, term } from "../parts/words.ts";
import { propertyFields } from "./property-fields.ts";
import { effectsLabel, modeForms, weaponSections } from "./weapon.ts";

function either(names: readonly Text[]): string {
  return sheetWord("Item.Either", { names });
}

function requirements({ requires }: Action): string[] {
  return [
    ...(requires.ranks > 0 ? [sheetWord("Ranks", { ranks: requires.ranks })] : []),
    ...requires.actions.map((slugs) => either(actionNames(slugs))),
    ...requires.proficiencies.map((ids) => either(ids.map((id) => term("Proficiency", id)))),
  ];
}

/** An action's cost, limit and so on, as labelled text. Blank ones are left out. */
export function actionFacts(action: Action): LabelledValue[] {
  const working = rulesets().filter((ruleset) => !rulesetObstacle(ruleset, action));
  const lack = rulesetObstacle(currentRuleset(), action);
  const facts = {
    Group: term("ActionGroup", action.group),
    Trigger: action.triggers.map((trigger) => term("Trigger", trigger)).join(" · "),
    Cost: term("Cost", action.cost),
    Limit: action.limit && sheetWord(`Item.Limits.${action.limit}`),
    With: capitalized(either(action.with.map((tag) => say(`Tag.${tag}`)))),
    Requires: listed(requirements(action)),
    WorksUnder: listed(working.map(({ id }) => localize(rulesetName(id)))),
    NotHere: lack ? localize(lack) : "",
  };
  return Object.entries(facts).flatMap(([key, value]) => (value ? { label: sheetWord(`Item.${key}`), value } : []));
}

type Carried = Item.OfType<"weapon" | "armor" | "projectile" | "gear">;

/** What the Details tab shows of one type of item, given the strike mode to unfold. */
type Details<Type extends Item.SubType> = (item: Item.OfType<Type>, unfolded?: string) => object;

function carrying({ type, system }: Carried): Section {
  const properties = { ...POSSESSION_TYPES[type], ...LISTING_PROPERTIES };
  const quantity = (_path: string, label: string): Field => quantityField(type, label, system);
  return {
    title: sheetWord("Item.Carrying"),
    fields: propertyFields(properties, system, "system", "carrying", { quantity }),
  };
}

/** Each location of every body plan, listed once. Where plans name it differently, the first name is used. */
function coverageOptions({ covers }: Armor): Option[] {
  const names = new Map([[WHOLE_BODY, term("Body", WHOLE_BODY)]]);
  for (const { location } of bodyPlans().flatMap(spotsOf)) {
    const ticked = ownIdsOf(location).filter((id) => covers.includes(id));
    const ids = ticked.length > 0 || location.armoredAs ? ticked : [location.id];
    for (const id of ids) if (!names.has(id)) names.set(id, capitalized(localize(bodyName(location))));
  }
  for (const id of covers) if (!names.has(id)) names.set(id, sheetWord("Body.Gone"));
  return Array.from(names, ([value, label]) => ({ value, label }));
}

function armorSections(item: Item): Section[] {
  const armor = armorFrom(storedItem(item));
  const { id: ruleset, stats } = currentRuleset();
  const covers = (path: string, label: string): Field => checksField(path, label, armor.covers, coverageOptions(armor));
  const fields = propertyFields(ARMOR_PROPERTIES, armor, "system", "main", { covers });
  return [{ title: sheetWord("Item.Protection"), fields }, statSection(ruleset, "system", stats.armor, [armor])];
}

function charges({ system }: Item): Section {
  const fields = propertyFields(CHARGE_PROPERTIES, system, "system", "charges");
  return { title: sheetWord("Item.Charges"), hint: sheetWord("Hint.Charges"), fields };
}

function weaponDetails(item: Item, unfolded: string | undefined, ...more: Section[]): object {
  const weapon = weaponFrom(storedItem(item));
  const { name: coating } = weapon.coating;
  return {
    strikes: true,
    opens: effectsLabel(weapon.steps),
    facts: weapon.doses > 0 && [
      { label: sheetWord("Item.Coating"), value: sheetWord("Item.Doses", { coating, doses: weapon.doses }) },
    ],
    modes: modeForms(item, weapon, unfolded),
    sections: [...weaponSections(weapon), charges(item), ...more],
  };
}

const DETAILS: { readonly [Type in Item.SubType]?: Details<Type> } = {
  weapon: (item, unfolded) => weaponDetails(item, unfolded, carrying(item)),
  technique: weaponDetails,
  armor: (item) => ({
    opens: effectsLabel(item.system.steps),
    sections: [...armorSections(item), charges(item), carrying(item)],
  }),
  projectile: (item) => {
    const fields = propertyFields(PROJECTILE_PROPERTIES, item.system, "system");
    return {
      opens: effectsLabel(item.system.steps),
      sections: [{ title: sheetWord("Item.Properties"), hint: sheetWord("Hint.Projectile"), fields }, carrying(item)],
    };
  },
  gear: (item) => ({
    leads: true,
    opens: editorWord("Action.OpenGear"),
    sections: [
      { title: "", fields: propertyFields(GEAR_PROPERTIES, item.system, "system") },
      charges(item),
      carrying(item),
    ],
  }),
  trait: ({ system }) => ({ leads: true, opens: effectsLabel(system.steps) }),
  skill: ({ system }) => ({
    leads: true,
    sections: [
      { title: "", fields: [numberField("system.level", sheetWord("Field.level"), system.level, { max: 999 })] },
    ],
  }),
  action: (item) => ({
    leads: true,
    opens: editorWord("Action.Open"),
    facts: actionFacts(actionFrom(storedItem(item))),
  }),
  style: ({ system }) => ({
    leads: true,
    opens: editorWord("Style.Open"),
    style: { actions: actionNames(system.actions) },
    sections: [
      {
        title: "",
        fields: [checkField("system.advanced", sheetWord("Field.advanced"), system.advanced, { wide: true })],
      },
    ],
  }),
};

/** All that the item sheet's templates draw. */
export async function itemView(item: Item, unfolded?: string): Promise<object> {
  const details = DETAILS[item.type] as ((item: Item, unfolded?: string) => object) | undefined;
  const { description = "" } = item.system as { description?: string };
  return {
    name: item._source.name,
    img: item._source.img,
    typeName: game.i18n.localize(`TYPES.Item.${item.type}`),
    owner: item.limited ? "" : item.actor?.name,
    description: { path: "system.description", source: description, html: await enrich(description, item) },
    // Limited permission shows what a thing looks like, and none of its figures.
    ...(item.limited ? { leads: true } : details?.(item, unfolded)),
  };
}
