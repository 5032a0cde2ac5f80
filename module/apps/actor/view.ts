import { PLAYED_BY } from "../../data/actor.ts";
import { isolated, localize } from "../../platform/text.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import { skillsAmong } from "../../referee/world/slugs.ts";
import { isBlank } from "../../rules/campaign/callings.ts";
import { heldBy } from "../../rules/engine/hands.ts";
import { bodyPlans } from "../../rules/model/body-plans.ts";
import { bodyName, partsOf } from "../../rules/model/body.ts";
import { combatRanks } from "../../rules/model/fighter.ts";
import { TEMPERAMENTS } from "../../rules/model/temperaments.ts";
import { ATTRIBUTES, HANDEDNESS, PROFICIENCIES, SIZES } from "../../rules/model/terms.ts";
import type { Possession } from "../../rules/model/weapon.ts";
import { sheetTools } from "../campaign/tools.ts";
import { actionRows, itemBehind, type ActionRow } from "../fighter/actions.ts";
import { contextOf, type FighterContext } from "../fighter/context.ts";
import { statusesOf, vitalsOf } from "../fighter/vitals.ts";
import { handName, weaponRows } from "../fighter/weapons.ts";
import {
  checkField,
  checksField,
  numberField,
  quantityField,
  selectField,
  statSection,
  termOptions,
  type Field,
  type Section,
} from "../parts/fields.ts";
import { enrich } from "../parts/templates.ts";
import { sheetWord, term } from "../parts/words.ts";
import { bodyView, lastBlowOn } from "./body.ts";

/** The field edits the stored score. If an Active Effect changes it, a hint gives the score in play. */
function score(path: string, label: string, stored: number, now = stored): Field {
  const hint = now === stored ? undefined : sheetWord("WithEffects", { value: now });
  return numberField(path, label, stored, { max: 999, hint, overridden: now !== stored });
}

type Scores = Record<"attributes" | "skills", Record<string, number>>;

function storedScores(actor: Actor): Scores {
  return actor._source.system as Scores;
}

function skillRows({ actor, fighter }: FighterContext): object[] {
  const core = Object.entries(storedScores(actor).skills).map(([skill, level]) => ({
    skill,
    field: score(`system.skills.${skill}`, term("Skill", skill), level, fighter.skills[skill]),
  }));
  const learned = skillsAmong(actor.items).map(({ id, slug, name, level }) => ({
    skill: slug,
    id,
    field: score("system.level", name, level),
  }));
  return [...core, ...learned].sort((a, b) => a.field.label.localeCompare(b.field.label));
}

function buildSection({ actor: { system, type } }: FighterContext): Section {
  const temperaments = termOptions("Temperament", TEMPERAMENTS);
  const temperament = selectField(
    "system.temperament",
    sheetWord("Field.temperament"),
    system.temperament,
    temperaments,
  );
  const playedBy = termOptions("Foes.PlayedBy", PLAYED_BY);
  const plans = bodyPlans().map((plan) => ({ value: plan.id, label: localize(bodyName(plan)) }));
  return {
    title: sheetWord("Build"),
    fields: [
      selectField("system.bodyPlan", sheetWord("Field.bodyPlan"), system.bodyPlan, plans),
      selectField("system.size", sheetWord("Field.size"), system.size, termOptions("Size", SIZES)),
      selectField(
        "system.handedness",
        sheetWord("Field.handedness"),
        system.handedness,
        termOptions("Handedness", HANDEDNESS),
      ),
      numberField("system.bodyReach", sheetWord("Field.bodyReach"), system.bodyReach, { max: 100, step: "any" }),
      ...(type === "npc" ? [temperament] : []),
      checksField(
        "system.proficiencies",
        sheetWord("Field.proficiencies"),
        system.proficiencies,
        termOptions("Proficiency", PROFICIENCIES),
      ),
      ...(type === "npc"
        ? [selectField("system.playedBy", sheetWord("Field.playedBy"), system.playedBy, playedBy)]
        : []),
      checkField("system.autoDefend", sheetWord("Field.autoDefend"), system.autoDefend, { wide: true }),
    ],
  };
}

export function abilitiesView(context: FighterContext): object {
  const { actor, fighter, scene } = context;
  const stored = storedScores(actor).attributes;
  return {
    attributes: ATTRIBUTES.map((id) => ({
      id,
      field: score(`system.attributes.${id}`, term("Attribute", id), stored[id] ?? 0, fighter.attributes[id]),
    })),
    skills: skillRows(context),
    ranks: combatRanks(fighter),
    sections: [statSection(scene.ruleset.id, "system", scene.ruleset.stats.fighter, [fighter]), buildSection(context)],
  };
}

function pounds(weight: number): string {
  return sheetWord("Pounds", { weight: weight.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 }) });
}

function weightOf(things: readonly Possession[]): number {
  return things.reduce((sum, { weight, quantity }) => sum + weight * quantity, 0);
}

export function gearView({ actor, fighter }: FighterContext): object {
  // A weapon that a foe has taken stays on its owner, unlisted, so that the card can be undone.
  const weapons = fighter.weapons.filter(({ limb, quantity, dropped }) => !limb && quantity + dropped > 0);
  const { armor, projectiles, gear } = fighter;
  const place = ({ id }: Possession): number => actor.items.get(id)?.sort ?? 0;
  const list = <Thing extends Possession>(
    type: string,
    things: readonly Thing[],
    more?: (thing: Thing) => object,
  ): object => ({
    type,
    title: sheetWord(`Gear.${type}.Title`),
    empty: sheetWord(`Gear.${type}.Empty`),
    add: sheetWord(`Gear.${type}.Add`),
    rows: things
      .toSorted((a, b) => place(a) - place(b))
      .map((thing) => ({
        id: thing.id,
        name: thing.name,
        img: actor.items.get(thing.id)?.img,
        dropped: thing.dropped,
        weight: pounds(weightOf([thing])),
        quantity: quantityField(type, sheetWord("QuantityOf", { name: thing.name }), thing),
        ...more?.(thing),
      })),
  });
  return {
    coins: numberField("system.coins", sheetWord("Field.coins"), actor.system.coins, { step: "any", max: 1e12 }),
    carried: pounds(weightOf([...weapons, ...armor, ...projectiles, ...gear])),
    lists: [
      list("weapon", weapons),
      list("armor", armor, ({ worn }) => ({ worn: checkField("system.worn", sheetWord("Field.worn"), worn) })),
      list("projectile", projectiles),
      list("gear", gear, ({ steps, quantity }) => ({ usable: steps.length > 0 && quantity > 0 })),
    ],
  };
}

async function descriptionOf(actor: Actor, row: ActionRow): Promise<string> {
  const item = await itemBehind(actor, row);
  return item ? enrich((item as Item.OfType<"action" | "trait">).system.description, item) : "";
}

/**
 * Actions under their headings. Usable rows come first, so their groups do too, and blocked ones form the last group.
 * A description is slow to fetch, so only an unfolded row gets one.
 */
async function actionGroups(context: FighterContext, unfolded: ReadonlySet<string>): Promise<object[]> {
  const rows = await Promise.all(
    actionRows(context).map(async (row) => {
      const open = unfolded.has(row.id);
      return { ...row, open, description: open ? await descriptionOf(context.actor, row) : "" };
    }),
  );
  return Array.from(
    Map.groupBy(rows, ({ group, blocked }) => (blocked ? sheetWord("NotNow") : group)),
    ([title, members]) => ({ title, rows: members }),
  );
}

function handsOf({ fighter }: FighterContext): object[] {
  const hands = partsOf(fighter.body).filter((part) => part.grips);
  return hands.map((part) => ({
    label: handName(hands, part),
    holds: heldBy(fighter, part.id)?.name,
  }));
}

/** All that the actor sheet's templates draw. */
export async function actorView(actor: FighterActor, unfolded: ReadonlySet<string>): Promise<object> {
  const context = contextOf(actor);
  const { scene, fighter, target } = context;
  const { biography, experience } = actor.system;
  return {
    name: actor._source.name,
    img: actor._source.img,
    tokenName: actor.token?.name === actor.name ? "" : actor.token?.name,
    isGM: game.user.isGM,
    target: target && isolated(target.name),
    vitals: vitalsOf(scene, fighter),
    statuses: statusesOf(scene, fighter),
    blank: isBlank(fighter) && !actor.pack,
    tools: sheetTools(actor),
    hands: handsOf(context),
    weapons: weaponRows(context),
    body: bodyView(fighter, lastBlowOn(fighter)),
    actionGroups: await actionGroups(context, unfolded),
    styles: fighter.styles,
    abilities: abilitiesView(context),
    gear: gearView(context),
    experience: numberField("system.experience", sheetWord("Field.experience"), experience, { max: 1e9 }),
    biography: { path: "system.biography", source: biography, html: await enrich(biography, actor) },
  };
}

/** What a user with Limited permission sees: no more than the token shows. */
export function limitedView(actor: Actor): object {
  const token = actor.token ?? actor.prototypeToken;
  const name = token.name || actor.name;
  return { name, img: name === actor.name ? actor.img : token.texture.src };
}
