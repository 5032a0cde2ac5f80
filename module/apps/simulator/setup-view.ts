import { localize } from "../../platform/text.ts";
import { SIMULATION_DEFAULTS, SIMULATION_LIMITS } from "../../rules/analysis/simulate.ts";
import { sidesOf } from "../../rules/analysis/simulation-setup.ts";
import { heldWeapons } from "../../rules/engine/hands.ts";
import { rulesetName, rulesets } from "../../rules/engine/registry.ts";
import { LARGEST_SEED } from "../../rules/probability/seeded-dice.ts";
import type { Entry, Shelf } from "./roster.ts";
import { sideName, simulatorWord } from "./words.ts";

/** As they are typed. A blank distance leaves fighters where they stand. */
export type Choices = Record<"ruleset" | "actor" | "fights" | "seed" | "maxRounds" | "distance", string>;

interface Named {
  readonly id: string;
  readonly name: string;
}

function optionsOf(things: readonly Named[], chosen: string): object[] {
  return things.map(({ id, name }) => ({ id, name, selected: id === chosen }));
}

function groupsOf(groups: Record<string, readonly Named[]>, chosen: string): object[] {
  return Object.entries(groups)
    .filter(([, things]) => things.length > 0)
    .map(([key, things]) => ({ label: simulatorWord(key), options: optionsOf(things, chosen) }));
}

function rowOf({ fighter, weapon, armor }: Entry, shelf: Shelf): object {
  const { id, name } = fighter;
  const inHand = heldWeapons(fighter).map((held) => held.name);
  const wieldable = (all: Shelf["weapons"]): Named[] => all.filter(({ limb }) => !limb);
  const labelled = (key: string, pieces: readonly Named[]): Named[] =>
    pieces.map((piece) => ({ id: piece.id, name: simulatorWord(key, { name: piece.name }) }));
  const [worn, spare] = [fighter.armor.filter((each) => each.worn), fighter.armor.filter((each) => !each.worn)];
  const weapons = { Carried: wieldable(fighter.weapons), Others: wieldable(shelf.weapons) };
  const pieces = { TakeOff: labelled("Without", worn), PutOn: labelled("With", [...spare, ...shelf.armor]) };
  const selects = [
    {
      field: "weapon",
      changed: weapon,
      usual: inHand.join(", ") || simulatorWord("Unarmed"),
      groups: groupsOf(weapons, weapon),
    },
    { field: "armor", changed: armor, usual: simulatorWord("AsWorn"), groups: groupsOf(pieces, armor) },
  ];
  return {
    id,
    name,
    selects: selects.map((select) => ({ ...select, label: simulatorWord(`Of.${select.field}`, { name }) })),
  };
}

export function setupView(entries: readonly Entry[], shelf: Shelf, choices: Choices): object {
  const fighters = entries.map(({ fighter }) => fighter);
  const onMap = fighters.length > 0 && fighters.every(({ position }) => position);
  const figures = [
    { field: "fights", min: 1, max: SIMULATION_LIMITS.fights },
    { field: "seed", min: 0, max: LARGEST_SEED },
    { field: "maxRounds", min: 1, max: SIMULATION_LIMITS.maxRounds },
    { field: "distance", min: 0, max: SIMULATION_LIMITS.distance },
  ] as const;
  const named = rulesets().map(({ id }) => ({ id, name: localize(rulesetName(id)) }));
  return {
    sides: sidesOf(fighters).map((side) => ({
      name: sideName(side),
      rows: entries.filter(({ fighter }) => fighter.side === side).map((entry) => rowOf(entry, shelf)),
    })),
    actors: optionsOf(shelf.actors, choices.actor),
    rulesets: optionsOf(named, choices.ruleset),
    figures: figures.map((figure) => ({
      ...figure,
      label: simulatorWord(`Option.${figure.field}`),
      value: choices[figure.field],
      placeholder: figure.field === "distance" && onMap ? simulatorWord("AsPlaced") : SIMULATION_DEFAULTS[figure.field],
    })),
  };
}
