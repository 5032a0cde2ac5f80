import fc from "fast-check";
import { expect, test } from "vitest";
import { fightersOf, hasDice, isOpen, isWithdrawn, questionsOf } from "../../module/data/card.ts";
import { reviewCards } from "../../module/referee/cards/life-cycle.ts";
import { defaultAnswer } from "../../module/rules/engine/drivers.ts";
import { Refusal, rulesets } from "../../module/rules/index.ts";
import { fighter, shipped } from "../support/fight.ts";
import { Dropout, MemoryWorld, seat } from "./memory-world.ts";

const STEPS_PER_RUN = 50;
const STEPS = process.env.MODE === "long" ? 100_000 : 4000;
const ARROWS = 6;
const BOMBS = 3;

const GM = seat("gm");
const PLAYERS = [seat("ann", "archer"), seat("ben", "fencer")];
const SEATS = [GM, seat("gm2"), ...PLAYERS];
const NAMES = ["archer", "fencer", "goblin", "brute"];
const WEAPONS = { archer: "longbow", fencer: "rapier", goblin: "shortsword", brute: "spear" };

function cast() {
  const arrows = shipped("arrow", { quantity: ARROWS });
  const bombs = shipped("fire-bomb", { quantity: BOMBS });
  return [
    fighter("archer", { hero: true, side: "heroes", hold: ["longbow", "longbow"], items: [arrows] }),
    fighter("fencer", { hero: true, side: "heroes", hold: ["rapier"], items: ["riposte", bombs], ranks: 9 }),
    fighter("goblin", { side: "foes", hold: ["shortsword"], items: ["riposte"], ranks: 7 }),
    fighter("brute", { side: "foes", hold: ["spear"], ranks: 5 }),
  ];
}

const pick = (list, number) => list[number % Math.max(1, list.length)];
const isShot = ({ weapon, mode }) => weapon?.modes[mode].projectile === "arrow";
const snapshot = (world) => JSON.stringify([world.state.fighters, world.cards()]);

/** Each turns a step's numbers into a request, and says whether the seat has any right to make it. */
const REQUESTS = {
  attack(world, by, { a, b }) {
    const actor = pick(NAMES, a);
    const intent = { actor, target: pick(NAMES, b), weapon: WEAPONS[actor] };
    const visibility = pick(["public", "public", "gm", "blind"], a >> 3);
    return { entitled: by.owns(actor), send: (id) => world.declare(by, intent, { id, visibility }) };
  },
  blast(world, by, { a }) {
    const targets = NAMES.filter((_, index) => (a | 12) & (1 << index));
    const intent = { actor: "fencer", targets, weapon: "fire-bomb" };
    return { entitled: by.owns("fencer"), send: (id) => world.declare(by, intent, { id }) };
  },
  changeRow(world, by, { a, b }) {
    const card = pick(
      world.cards().filter((each) => isOpen(each) && each.declaration.targets?.length),
      a,
    );
    if (!card) return null;
    const row = pick(card.declaration.targets, b);
    const [command, details] =
      a % 2 ? ["drop", { row }] : ["correct", { row, modifier: 1, target: null, damage: b % 7 }];
    return { entitled: by.isGM, send: (id) => world.press(by, card.id, command, details, id) };
  },
  answer(world, by, { a, b }) {
    const card = pick(world.cards().filter(isOpen), a);
    const asked = card && (pick(questionsOf(card), a >> 2) ?? pick(card.revisions, b));
    if (!asked) return null;
    const { key, need } = asked;
    const answer = need.kind === "choice" ? pick(need.options, b).id : defaultAnswer(need, world.die);
    return { entitled: by.owns(need.who), send: (id) => world.press(by, card.id, "answer", { key, answer }, id) };
  },
  cheat(world, by, { a }) {
    const card = world.cards().find(({ question }) => question?.need.kind === "roll");
    if (!card) return null;
    const { key, need } = card.question;
    const answer = pick([[], [0], [need.sides + 1], [1.5], Array(need.count + 1).fill(1)], a);
    return { entitled: false, send: (id) => world.press(by, card.id, "answer", { key, answer }, id) };
  },
  take(world, by, { a }) {
    const card = pick(
      world.cards().filter(({ offers }) => offers.length > 0),
      a,
    );
    if (!card) return null;
    const entitled = by.owns(card.offers[0].declaration.actor);
    return { entitled, send: (id) => world.press(by, card.id, "take", { offer: 0 }, id) };
  },
  correct(world, by, { a, b }) {
    const card = pick(world.cards().filter(isOpen), a);
    const details = { modifier: (b % 5) - 2, target: pick(NAMES, b), damage: b % 3 ? null : b % 7 };
    return card && { entitled: by.isGM, send: (id) => world.press(by, card.id, "correct", details, id) };
  },
  apply(world, by, { a }) {
    const card = pick(
      world.cards().filter(({ status }) => status === "resolved"),
      a,
    );
    const entitled = card && fightersOf(card).some(by.owns);
    return card && { entitled, send: (id) => world.press(by, card.id, "apply", {}, id) };
  },
  takeBack(world, by, { a, b }) {
    const card = pick(world.cards(), a);
    const command = pick(["undo", "undo", "cancel", "reopen"], b);
    const entitled = by.isGM || (card?.by === by.id && !hasDice(card));
    return card && { entitled, send: (id) => world.press(by, card.id, command, {}, id) };
  },
};

const KINDS = ["attack", "answer", "answer", "answer", "answer", "apply", "apply", "take", "take", "takeBack"];
const step = fc.record({
  kind: fc.constantFrom(...KINDS, "attack", "blast", "changeRow", "correct", "cheat", "repeat", "comeOrGo"),
  by: fc.constantFrom(...SEATS),
  a: fc.nat(999),
  b: fc.nat(999),
  fault: fc.oneof(
    { weight: 5, arbitrary: fc.constant(null) },
    { weight: 1, arbitrary: fc.record({ after: fc.nat(5), lands: fc.boolean() }) },
  ),
});

/** What the cards say has happened must be what the fighters show, once. */
function checkLedger(world) {
  const cards = world.cards();
  const applied = cards.filter(({ status }) => status === "applied");
  const [arrows] = world.get("archer").projectiles;
  const shots = cards.filter((card) => !isWithdrawn(card) && isShot(card.declaration)).length;
  const broken = applied.flatMap(({ changes }) => changes).filter(({ item }) => item === "arrow").length;
  expect([arrows.quantity, arrows.dropped]).toEqual([ARROWS - shots, shots - broken]);
  const thrown = cards.filter((card) => !isWithdrawn(card) && card.declaration.weapon?.id === "fire-bomb").length;
  expect(world.get("fencer").weapons.find(({ id }) => id === "fire-bomb").quantity).toBe(BOMBS - thrown);
  for (const { id, state } of world.state.fighters) {
    const own = (changes) => changes.filter(({ who }) => who === id);
    const wounds = own(applied.flatMap(({ changes }) => changes)).filter(
      ({ kind, added }) => kind === "wounds" && added,
    );
    expect(Object.keys(state.wounds)).toHaveLength(wounds.length);
    const costs = cards.flatMap(({ payments }) => payments.flatMap(({ refund }) => refund ?? []));
    const owed = own([...costs, ...applied.flatMap((card) => card.applied.inverse)]);
    for (const [key, count] of Object.entries(state.tallies).filter(([name]) => name.startsWith("harm:"))) {
      const dealt = owed.filter((change) => change.kind === "tally" && change.key === key);
      expect(count, `${id} ${key}`).toBe(-dealt.reduce((sum, { by }) => sum + by, 0));
    }
  }
  const followUps = cards.filter((card) => card.parent && !isWithdrawn(card));
  expect(new Set(followUps.map((card) => card.parent + card.declaration.actor)).size).toBe(followUps.length);
  for (const { parent } of followUps) expect(isWithdrawn(world.card(parent))).toBe(false);
}

class Session {
  /** Requests that were served, and so must never do anything again. */
  served = [];
  /** Requests whose referee dropped out. The sender repeats them to the next. */
  interrupted = [];
  /** Budgets that some card has lowered. A cost that has been worked off in that way has nothing left to refund. */
  workedOff = new Set();

  constructor(world, tally) {
    this.world = world;
    this.tally = tally;
  }

  async send(request, fault) {
    const { world } = this;
    const settled = world.cards().every(({ writing }) => !writing);
    const before = snapshot(world);
    world.fault = fault && { ...fault };
    const error = await request.send(request.id).then(
      () => null,
      (thrown) => thrown,
    );
    world.fault = null;
    if (error && !(error instanceof Refusal || error instanceof Dropout)) throw error;
    if (error instanceof Dropout) this.interrupted.push({ ...request, entitled: true });
    if (settled && !request.entitled) expect(snapshot(world)).toBe(before);
    if (settled && !error && snapshot(world) !== before) this.served.push({ ...request, entitled: false });
    this.tally[error ? error.constructor.name : "served"] += 1;
  }

  async play({ kind, by, fault, ...numbers }) {
    const { world } = this;
    if (kind === "comeOrGo") {
      world.online = PLAYERS.filter((_, index) => numbers.a & (1 << index));
      await reviewCards(world);
    } else if (kind === "repeat") {
      const request = this.interrupted.shift() ?? pick(this.served.slice(-6), numbers.a);
      if (request) await this.send(request, fault);
    } else {
      const request = REQUESTS[kind](world, by, numbers);
      if (request) await this.send({ ...request, id: world.newId() }, fault);
    }
    this.noteWorkedOff();
    if (world.cards().every(({ writing }) => !writing)) checkLedger(world);
  }

  noteWorkedOff() {
    for (const { kind, who, key, by } of this.world.cards().flatMap(({ changes }) => changes))
      if (kind === "tally" && by < 0 && !key.startsWith("harm:")) this.workedOff.add(who + key);
  }

  withoutWorkedOff({ state, ...rest }) {
    const tallies = Object.entries(state.tallies).filter(([key]) => !this.workedOff.has(rest.id + key));
    return { ...rest, state: { ...state, tallies: Object.fromEntries(tallies) } };
  }

  /** With every player gone, the GM alone can finish each card, and then take all of them back. */
  async windUp() {
    const { world } = this;
    world.online = [];
    await reviewCards(world);
    for (let clicks = 0, card; (card = world.cards().find(({ question }) => question)); clicks += 1) {
      expect(clicks).toBeLessThan(500);
      const { key, need } = card.question;
      await world.press(GM, card.id, "answer", { key, answer: need.proposal }).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
    }
    this.noteWorkedOff();
    checkLedger(world);
    for (const card of world.cards()) for (const viewer of SEATS) world.view(viewer, card.id);
    this.tally.applied += world.cards().filter(({ applied }) => applied).length;
    this.tally.blasts += world.cards().filter(({ applied, declaration }) => applied && declaration.targets).length;
    this.tally.followUps += world.cards().filter(({ parent }) => parent).length;
    for (let left; (left = world.cards().filter((card) => !isWithdrawn(card))).length > 0;) {
      const latestFirst = left.toSorted((x, y) => (y.applied?.order ?? 1e6) - (x.applied?.order ?? 1e6));
      const free = latestFirst.find(({ id }) => !left.some(({ parent }) => parent === id));
      await world.press(GM, free.id, free.applied ? "undo" : "cancel");
    }
  }
}

test(
  `${STEPS} interleaved steps from four seats apply each exchange once or not at all`,
  { timeout: 1_800_000 },
  async () => {
    const tally = { served: 0, Refusal: 0, Dropout: 0, applied: 0, followUps: 0, blasts: 0 };
    const world = fc.record({
      ruleset: fc.constantFrom(...rulesets().map(({ id }) => id)),
      seed: fc.nat(),
      autoApply: fc.boolean(),
      selfPlaying: fc.subarray(["goblin", "brute"]),
    });
    const steps = fc.array(step, { minLength: STEPS_PER_RUN, maxLength: STEPS_PER_RUN });
    const property = fc.asyncProperty(world, steps, async ({ ruleset, seed, ...settings }, script) => {
      const world = Object.assign(new MemoryWorld(ruleset, cast(), { seed }), settings, { online: PLAYERS });
      const session = new Session(world, tally);
      for (const each of script) await session.play(each);
      await session.windUp();
      expect(world.state.fighters.map((each) => session.withoutWorkedOff(each))).toEqual(cast());
    });
    await fc.assert(property, { seed: 6, numRuns: STEPS / STEPS_PER_RUN, endOnFailure: true });
    for (const [what, count] of Object.entries(tally)) expect(count, what).toBeGreaterThan(0);
  },
);
