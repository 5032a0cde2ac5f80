import content from "virtual:content";
import strings from "virtual:strings";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { TestRunner } from "vitest";
import { fighterIn } from "../../module/rules/engine/exchange.ts";
import { noteMovement } from "../../module/rules/engine/movement.ts";
import { advance, NOT_BEGUN } from "../../module/rules/engine/rounds.ts";
import {
  apply,
  declare,
  driveScripted,
  Exchange,
  fighterFrom,
  perform,
  rulesetById,
  speak,
  SQUARES,
} from "../../module/rules/index.ts";
import { bearing } from "../../module/rules/space/grid.ts";

/** English for a phrase. Throws on a missing string, so every test that reads a log checks `lang/` too. */
export function english(text) {
  return speak(text, (key, data) => {
    const template = key.split(".").reduce((node, part) => node?.[part], strings);
    if (typeof template !== "string") throw new Error(`lang/ has no ${key}`);
    return template.replaceAll(/\{(\w+)\}/g, (_, name) => {
      if (!(name in data)) throw new Error(`${key} wants {${name}}`);
      return data[name];
    });
  });
}

export function seededDie(seed) {
  const generator = xoroshiro128plus(seed);
  return (sides) => uniformInt(generator, 1, sides);
}

const ITEMS = new Map(
  Object.values(content)
    .flat()
    .filter((entry) => entry.system?.slug && !entry.items)
    .map((item) => [item.system.slug, item]),
);

/** A shipped item, whose id is its slug. `system` alters it. */
export function shipped(slug, system = {}) {
  const item = ITEMS.get(slug);
  if (!item) throw new Error(`No shipped item has the slug ${slug}`);
  return { ...item, _id: slug, system: { ...item.system, ...system } };
}

/**
 * A fighter whose id and name are `id`. `items` are slugs or items; `hold` gives what is in the right and left hand;
 * `at` is a square, and `faces` a square to look at; `ranks` sets Melee. The rest is the actor's `system`.
 */
export function fighter(id, { items = [], hold = [], at, faces, ranks, side = id, hero = false, ...system } = {}) {
  const carried = items.map((item) => (typeof item === "string" ? shipped(item) : item));
  for (const slug of hold) if (slug && !carried.some(({ _id }) => _id === slug)) carried.push(shipped(slug));
  const hands = Object.fromEntries(
    [
      ["rightArm", hold[0]],
      ["leftArm", hold[1]],
    ].filter(([, item]) => item),
  );
  const skills = ranks === undefined ? system.skills : { melee: skillForRanks(ranks), ...system.skills };
  const point = ([column, row]) => ({ x: column * 5, y: row * 5 });
  const position = at && {
    ...point(at),
    elevation: 0,
    width: 5,
    facing: faces ? bearing(point(at), point(faces)) : null,
  };
  const actor = {
    name: id,
    type: hero ? "character" : "npc",
    items: carried,
    system: { ...system, skills, state: { hands, ...system.state } },
  };
  return fighterFrom(actor, { id, side, position });
}

function wordsOf(entry) {
  for (const part of entry.parts ?? []) english(part.label);
  return [entry.text, entry.label, entry.verdict].filter(Boolean).map(english).join(" ");
}

/** A scene that is played through the real exchange, on scripted dice. Rolls that are not named are seeded. */
export class Fight {
  encounter = NOT_BEGUN;
  /** The choices asked in the latest exchange, by name. */
  asked = {};

  constructor(ruleset, fighters, { round = 1, grid = SQUARES, seed = 1, terrain } = {}) {
    this.scene = { ruleset: rulesetById(ruleset), grid, terrain, round, fighters };
    this.die = seededDie(seed);
  }

  get(id) {
    return fighterIn(this.scene, id);
  }

  conditions(id) {
    return Object.keys(this.get(id).state.conditions);
  }

  health(id) {
    return this.scene.ruleset.health(this.get(id)).value;
  }

  /** Runs any rule against the scene and keeps what it changed. `choices` must be open when they are asked. */
  run(rule, dice = {}, choices = {}) {
    const exchange = new Exchange(this.scene);
    const asked = (this.asked = {});
    const watched = function* () {
      const flow = rule(exchange);
      if (!flow?.next) return flow;
      let step = flow.next();
      while (!step.done) {
        const need = step.value;
        if (need.kind !== "roll") asked[need.name] = need;
        for (const { label, blocked } of need.options ?? [])
          for (const text of [need.prompt, label, blocked ?? ""]) english(text);
        const answer = yield need;
        if (need.kind === "choice" && (choices[need.name] ?? answer) !== answer)
          throw new Error(`${choices[need.name]} is not open`);
        notePlayed(need.options?.find(({ id }) => id === answer)?.action?.slug);
        step = flow.next(answer);
      }
      return step.value;
    };
    const result = driveScripted(watched(), { dice, choices, die: this.die });
    const { fighters, inverse } = apply(this.scene, exchange.changes);
    this.scene = { ...this.scene, round: exchange.round, fighters };
    const { outcome } = exchange;
    for (const { label } of outcome.offers) english(label);
    return { ...outcome, result, inverse, strike: outcome.strikes[0], told: outcome.log.map(wordsOf) };
  }

  /** `intent` names the weapon by slug. The target makes no defence unless `choices.response` names one. */
  act(intent, dice, choices) {
    return this.take(
      { declaration: declare(this.scene, this.get(intent.actor), { target: null, ...intent }) },
      dice,
      choices,
    );
  }

  /** Takes up an offer. */
  take({ declaration }, dice, choices = {}) {
    const played = this.run((exchange) => perform(exchange, declaration), dice, { response: "none", ...choices });
    notePlayed(declaration.action);
    if (choices.response && choices.response !== "none" && !this.asked.response)
      throw new Error(`${choices.response} was not offered`);
    return played;
  }

  /** Moves a fighter through squares, and gives the offers that it brings about. */
  move(id, ...squares) {
    const { position } = this.get(id);
    const path = [position, ...squares.map(([column, row]) => ({ x: column * 5, y: row * 5 }))];
    const end = path.at(-1);
    return this.run((exchange) => {
      exchange.change({ kind: "move", who: id, dx: end.x - position.x, dy: end.y - position.y, turn: 0 });
      noteMovement(exchange, id, path);
    });
  }

  nextTurn(dice, choices) {
    const played = this.run((exchange) => advance(exchange, this.encounter), dice, choices);
    this.encounter = played.result;
    return played;
  }

  /** Plays turns until a new round starts. */
  nextRound() {
    const { round } = this.encounter;
    while (this.encounter.round === round) this.nextTurn();
  }

  undo({ inverse }) {
    this.scene = { ...this.scene, fighters: apply(this.scene, inverse).fighters };
  }
}

/** The least skill level that gives these ranks. */
function skillForRanks(ranks: number): number {
  return 25 + 5 * ranks;
}

/** Tells `tests/actions/coverage.ts` that the running test has played an action. */
function notePlayed(slug) {
  const meta = TestRunner.getCurrentTest()?.meta;
  if (meta && slug && !meta.playedActions?.includes(slug)) (meta.playedActions ??= []).push(slug);
}
