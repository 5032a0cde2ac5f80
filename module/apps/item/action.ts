import { localize } from "../../platform/text.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { rulesetObstacle } from "../../rules/engine/action-errors.ts";
import { rulesetName, rulesets } from "../../rules/engine/registry.ts";
import type { Action } from "../../rules/model/action.ts";
import { say, type Text } from "../../rules/model/text.ts";
import { actionNames } from "../editors/library.ts";
import type { Reading } from "../fighter/vitals.ts";
import { capitalized, listed, term, word } from "../parts/words.ts";

function either(names: readonly Text[]): string {
  return word("Item.Either", { names });
}

function requirements({ requires }: Action): string[] {
  return [
    ...(requires.ranks > 0 ? [word("Ranks", { ranks: requires.ranks })] : []),
    ...requires.actions.map((slugs) => either(actionNames(slugs))),
    ...requires.proficiencies.map((ids) => either(ids.map((id) => term("Proficiency", id)))),
  ];
}

/** An action's terms, for reading. Those that say nothing are left out. */
export function actionFacts(action: Action): Reading[] {
  const working = rulesets().filter((ruleset) => !rulesetObstacle(ruleset, action));
  const lack = rulesetObstacle(currentRuleset(), action);
  const facts = {
    Group: term("ActionGroup", action.group),
    Trigger: action.triggers.map((trigger) => term("Trigger", trigger)).join(" · "),
    Cost: term("Cost", action.cost),
    Limit: action.limit && word(`Item.Limits.${action.limit}`),
    With: capitalized(either(action.with.map((tag) => say(`Tag.${tag}`)))),
    Requires: listed(requirements(action)),
    WorksUnder: listed(working.map(({ id }) => localize(rulesetName(id)))),
    NotHere: lack ? localize(lack) : "",
  };
  return Object.entries(facts).flatMap(([key, value]) => (value ? { label: word(`Item.${key}`), value } : []));
}
