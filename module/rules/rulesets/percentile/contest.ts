import { resistingBonuses } from "../../actions/contest.ts";
import type { Exchange } from "../../exchange/exchange.ts";
import { addPart } from "../../exchange/log.ts";
import type { Flow } from "../../exchange/needs.ts";
import type { Contest, ContestResult } from "../../exchange/ruleset.ts";
import { scaled } from "../../exchange/strike.ts";
import { say } from "../../model/text.ts";
import { abilityPart, measure, PER_ADVANTAGE, PER_BONUS, test, type Test } from "./d100.ts";
import { phrase } from "./stats.ts";

/** The actor's test, and the foe's if there is one. */
export function contestTests(exchange: Exchange, terms: Contest): [Test, Test | null] {
  const { name, label, actor, foe, ability, resistance } = terms;
  const parts = [
    abilityPart(exchange.fighter(actor), ability),
    ...terms.advantages.map((each) => scaled(each, PER_ADVANTAGE)),
    ...terms.bonuses.map((each) => scaled(each, PER_BONUS)),
    ...terms.modifiers,
  ];
  if (foe === null) addPart(parts, phrase("Modifier.difficulty"), (10 - terms.difficulty) * PER_BONUS);
  const own: Test = { name, who: actor, label, parts, main: true, shock: ability === "shock" };
  if (foe === null) return [own, null];
  const resisting: Test = {
    name: `${name}-resist`,
    who: foe,
    label: phrase("Test.resist", { action: label }),
    parts: [
      abilityPart(exchange.fighter(foe), resistance),
      ...resistingBonuses(terms).map((each) => scaled(each, PER_BONUS)),
    ],
    main: true,
    shock: resistance === "shock",
  };
  return [own, resisting];
}

export function* contest(exchange: Exchange, terms: Contest): Flow<ContestResult> {
  const [own, resisting] = contestTests(exchange, terms);
  const { level } = yield* test(exchange, own);
  const mishap = level < 0;
  if (!resisting) return { won: level > 0, mishap, ...measure(level > 0, level > 0 ? level - 1 : level) };
  const resisted = yield* test(exchange, resisting);
  const won = level > 0 && level > resisted.level;
  if (level === resisted.level) exchange.note(terms.actor, say("Note.Tie"));
  return { won, mishap, ...measure(won, level - resisted.level) };
}
