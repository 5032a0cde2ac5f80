import * as v from "valibot";
import { viewOf } from "../../module/chat/view/card-view.ts";
import { isCard } from "../../module/data/card.ts";
import { serveCommand } from "../../module/referee/cards/commands.ts";
import { openCard } from "../../module/referee/cards/opening.ts";
import { CommandSchema, DeclareSchema } from "../../module/referee/cards/schemas.ts";
import { rollFaces } from "../../module/rules/engine/drivers.ts";
import { apply, rulesetById, SQUARES } from "../../module/rules/index.ts";
import { english, seededDie } from "../support/fight.ts";
import { expect } from "vitest";

const copy = (value) => JSON.parse(JSON.stringify(value));

export function seat(id, ...fighters) {
  const isGM = id.startsWith("gm");
  const owns = (fighter) => isGM || fighters.includes(fighter);
  return { id, isGM, owns, knows: owns };
}

/** The referee's connection went down. */
export class Dropout extends Error {}

/** A card's `Table` with no Foundry behind it. Each save, and each fighter in a plan, is one write that can fail. */
export class MemoryWorld {
  stored = new Map();
  stamps = new Set();
  online = [];
  selfPlaying = [];
  hidden = [];
  autoApply = false;
  vetoes = [];
  announced = [];
  /** Faces for the referee's rolls by name; the rest are seeded. */
  dice = {};
  rolled = [];
  /** How many writes go through before one fails, and whether that one takes effect first. */
  fault = null;
  #ids = 0;

  constructor(ruleset, fighters, { round = 1, seed = 1 } = {}) {
    this.state = { ruleset: rulesetById(ruleset), grid: SQUARES, round, fighters };
    this.die = seededDie(seed);
  }

  scene = () => this.state;
  get = (id) => this.state.fighters.find((fighter) => fighter.id === id);
  participant = (id) => (this.get(id) ? { id, name: id, img: `${id}.svg`, hidden: this.hidden.includes(id) } : null);
  hiddenAround = () => [];
  playersOf = (id) => this.online.filter((player) => player.owns(id));
  playsItself = (id) => this.selfPlaying.includes(id);
  appliesAutomatically = () => this.autoApply;
  card = (id) => this.stored.get(id) ?? null;
  cards = () => [...this.stored.values()];
  quietTurns = () => [];
  amendQuietTurns = async () => undefined;
  newId = () => `id${(this.#ids += 1)}`;
  refereeId = () => "gm";
  allows = (step) => !this.vetoes.includes(step);
  mayVeto = () => this.vetoes.includes("preApply");
  announce = (milestone, card) => void this.announced.push([milestone, card.id]);

  #write(effect) {
    if (!this.fault || this.fault.after-- > 0) return effect();
    if (this.fault.lands) effect();
    this.fault = null;
    throw new Dropout();
  }

  async save(...cards) {
    expect(copy(cards).filter((card) => !isCard(card))).toEqual([]);
    this.#write(() => cards.forEach((card) => this.stored.set(card.id, copy(card))));
  }

  plan(scene, changes) {
    const { fighters, inverse } = apply(scene, changes);
    const writes = fighters
      .filter(({ id }) => inverse.some(({ who }) => who === id))
      .map(({ id, state, weapons, projectiles, armor, gear, position }) => ({
        id,
        state,
        weapons,
        projectiles,
        armor,
        gear,
        position,
      }));
    return { id: this.newId(), inverse, writes };
  }

  async carryOut(plan) {
    for (const write of plan.writes) {
      const stamp = `${plan.id}/${write.id}`;
      if (this.stamps.has(stamp)) continue;
      this.#write(() => {
        this.stamps.add(stamp);
        this.edit(write.id, (fighter) => ({ ...fighter, ...write }));
      });
    }
  }

  async roll(need) {
    this.rolled.push(need.name);
    return this.dice[need.name] ?? rollFaces(need, this.die);
  }

  edit(id, change) {
    const fighters = this.state.fighters.flatMap((fighter) => (fighter.id === id ? (change(fighter) ?? []) : fighter));
    this.state = { ...this.state, fighters };
  }

  async declare(by, intent, { visibility = "public", id = this.newId() } = {}) {
    const opening = await openCard(this, by, id, v.parse(DeclareSchema, { intent, visibility }));
    return opening.card ?? opening;
  }

  async press(by, card, command, details = {}, id = this.newId()) {
    await serveCommand(this, by, id, v.parse(CommandSchema, { command, card, ...details }));
    return this.card(card);
  }

  view(viewer, card) {
    return viewOf(this.card(card), viewer, english);
  }
}
