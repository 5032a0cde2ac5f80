import { localize } from "../../platform/text.ts";
import { skillsAmong } from "../../referee/world/slugs.ts";
import { bodyPlans } from "../../rules/model/body-plans.ts";
import { bodyName } from "../../rules/model/body.ts";
import { combatRanks } from "../../rules/model/fighter.ts";
import { ATTRIBUTES, HANDEDNESS, PROFICIENCIES, SIZES } from "../../rules/model/terms.ts";
import type { Standing } from "../fighter/standing.ts";
import {
  checkField,
  checksField,
  numberField,
  selectField,
  statSection,
  termOptions,
  type Field,
  type Section,
} from "../parts/fields.ts";
import { term, word } from "../parts/words.ts";

/** The field edits what is stored, so what an Active Effect makes of it is said beside it. */
function score(path: string, label: string, stored: number, now = stored): Field {
  const hint = now === stored ? undefined : word("WithEffects", { value: now });
  return numberField(path, label, stored, { max: 999, hint, overridden: now !== stored });
}

type Scores = Record<"attributes" | "skills", Record<string, number>>;

function storedScores(actor: Actor): Scores {
  return actor._source.system as Scores;
}

function skillRows({ actor, fighter }: Standing): object[] {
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

function buildSection({ actor: { system } }: Standing): Section {
  const plans = bodyPlans().map((plan) => ({ value: plan.id, label: localize(bodyName(plan)) }));
  return {
    title: word("Build"),
    fields: [
      selectField("system.bodyPlan", word("Field.bodyPlan"), system.bodyPlan, plans),
      selectField("system.size", word("Field.size"), system.size, termOptions("Size", SIZES)),
      selectField(
        "system.handedness",
        word("Field.handedness"),
        system.handedness,
        termOptions("Handedness", HANDEDNESS),
      ),
      numberField("system.bodyReach", word("Field.bodyReach"), system.bodyReach, { max: 100, step: "any" }),
      checksField(
        "system.proficiencies",
        word("Field.proficiencies"),
        system.proficiencies,
        termOptions("Proficiency", PROFICIENCIES),
      ),
      checkField("system.autoDefend", word("Field.autoDefend"), system.autoDefend, { wide: true }),
    ],
  };
}

export function abilitiesView(standing: Standing): object {
  const { actor, fighter, scene } = standing;
  const stored = storedScores(actor).attributes;
  return {
    attributes: ATTRIBUTES.map((id) => ({
      id,
      field: score(`system.attributes.${id}`, term("Attribute", id), stored[id] ?? 0, fighter.attributes[id]),
    })),
    skills: skillRows(standing),
    ranks: combatRanks(fighter),
    sections: [statSection(scene.ruleset.id, "system", scene.ruleset.stats.fighter, [fighter]), buildSection(standing)],
  };
}
