import type { Command } from "commander";
import { withInHand } from "../module/rules/analysis/simulation-setup.ts";
import type { Declaration } from "../module/rules/engine/declaration.ts";
import { asksForDefense } from "../module/rules/engine/defenses.ts";
import { defaultAnswer, drive } from "../module/rules/engine/drivers.ts";
import { Exchange, fighterIn, type Scene } from "../module/rules/engine/exchange.ts";
import { actionsOf, isOwnTurnAction, makesStrike } from "../module/rules/engine/known-actions.ts";
import { declare } from "../module/rules/engine/menu.ts";
import type { Option } from "../module/rules/engine/needs.ts";
import { perform } from "../module/rules/engine/perform.ts";
import { reachOnMap, strikeObstacle, weaponModesOf } from "../module/rules/engine/weapon-modes.ts";
import type { Action } from "../module/rules/model/action.ts";
import type { Fighter } from "../module/rules/model/fighter.ts";
import { fighterFrom } from "../module/rules/model/stored.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { matchesTags, type WeaponMode } from "../module/rules/model/weapon.ts";
import { seededDice } from "../module/rules/probability/seeded-dice.ts";
import { isWithin, SQUARES } from "../module/rules/space/grid.ts";
import { rankedModesOf } from "../module/rules/tactics/preparation.ts";
import { findActor } from "./files.ts";
import {
  distanceOption,
  findByName,
  findRuleset,
  harmFromOption,
  rulesetOption,
  seedOption,
  withHarmUnder,
  type SharedOptions,
} from "./options.ts";
import { cliWord, english } from "./output.ts";

export interface DuelOptions extends SharedOptions {
  readonly weapon?: string;
  readonly mode?: string;
  readonly action?: string;
  readonly defense?: string;
}

/** Two fighters off the map, and the ways of striking that the options leave open, the most promising first. */
export interface Duel {
  readonly scene: Scene;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly action: Action | undefined;
  readonly modes: readonly WeaponMode[];
  readonly distance: number | undefined;
}

export function addDuelOptions(command: Command): Command {
  return command
    .argument("<attacker>", cliWord("Actor"))
    .argument("<target>", cliWord("Actor"))
    .addOption(rulesetOption())
    .addOption(harmFromOption())
    .option("-w, --weapon <name>", cliWord("Duel.Weapon"))
    .option("-m, --mode <name>", cliWord("Duel.Mode"))
    .option("-a, --action <name>", cliWord("Duel.Action"))
    .option("--defense <name>", cliWord("Duel.Defense"))
    .addOption(distanceOption(cliWord("Duel.Distance")))
    .addOption(seedOption())
    .option("--json", cliWord("Json"));
}

function modesNamed(
  scene: Scene,
  attacker: Fighter,
  all: readonly WeaponMode[],
  options: DuelOptions,
): readonly WeaponMode[] {
  const isReady = ({ weapon, mode }: WeaponMode): boolean => !strikeObstacle(scene, attacker, weapon, mode);
  const weapon =
    options.weapon === undefined ? null : findByName("weapon", options.weapon, attacker.weapons, ({ name }) => [name]);
  const modes = weapon ? all.filter((weaponMode) => weaponMode.weapon === weapon) : all;
  if (options.mode === undefined) return weapon ? modes : modes.filter(isReady);
  const readyFirst = [...modes.filter(isReady), ...modes.filter((weaponMode) => !isReady(weaponMode))];
  return [
    findByName("mode", options.mode, readyFirst, (weaponMode) => [
      `${weaponMode.weapon.name} ${weaponMode.mode.name}`,
      weaponMode.mode.name,
    ]),
  ];
}

export function duelOf(attackerName: string, targetName: string, options: DuelOptions): Duel {
  const { distance } = options;
  const ruleset = findRuleset(options.ruleset);
  const pair = Object.entries({ attacker: attackerName, target: targetName }).map(([id, name]) =>
    fighterFrom(findActor(name), { id, side: id }),
  );
  const scene = { ruleset, grid: SQUARES, round: 0, fighters: withHarmUnder(ruleset, pair, options.harmFrom) };
  const [attacker, target] = [fighterIn(scene, "attacker"), fighterIn(scene, "target")];
  const actions = actionsOf(ruleset, attacker).filter(isOwnTurnAction);
  const action =
    options.action === undefined
      ? undefined
      : findByName("action", options.action, actions, ({ name, slug }) => [name, slug]);

  const { melee, missile } = rankedModesOf(attacker, target);
  const ranked = [...melee, ...missile].toSorted((a, b) => b.worth - a.worth);
  const throws = weaponModesOf(attacker).filter(
    ({ mode }) => !mode.cannotAttack && !ranked.some((weaponMode) => weaponMode.mode === mode),
  );
  const chosen = modesNamed(scene, attacker, [...ranked, ...throws], options);
  const suits = ({ weapon, mode }: WeaponMode): boolean =>
    (!action || matchesTags(weapon, mode, action.with)) &&
    (mode.type === "missile" || isWithin(SQUARES, distance ?? 0, reachOnMap(scene, attacker, weapon, mode)));
  // A mode that is asked for by name is tried as it is, and the rules say what is wrong with it.
  const modes = options.mode === undefined ? chosen.filter(suits) : chosen;
  if (modes.length === 0 && (!action || makesStrike(action)))
    throw new Refusal(say("Cli.Duel.NoMode", { name: attacker.name }));
  return { scene, attacker, target, action, modes, distance };
}

/** A strike or action, ready to be rolled or to have its odds worked out. */
interface Attempt {
  readonly scene: Scene;
  readonly declaration: Declaration;
  /** The id of the defence that was asked for. */
  readonly defense: string | undefined;
}

/** The defences that the target would be offered. */
function defensesAgainst(scene: Scene, declaration: Declaration): readonly Option[] {
  const die = seededDice(0);
  let offered: readonly Option[] | undefined;
  drive(perform(new Exchange(scene), declaration), (need) => {
    if (asksForDefense(need)) offered ??= need.options;
    return defaultAnswer(need, die);
  });
  return offered ?? [{ id: "none", label: "none" }];
}

export function attemptOf(duel: Duel, weaponMode: WeaponMode | undefined, defenseName: string | undefined): Attempt {
  const { attacker, target, action, distance } = duel;
  const scene = weaponMode ? withInHand(duel.scene, attacker, weaponMode) : duel.scene;
  const declaration = declare(scene, attacker, {
    actor: attacker.id,
    target: action?.target === "none" ? null : target.id,
    weapon: weaponMode?.weapon.id,
    mode: weaponMode?.modeId,
    action: action?.slug,
    situation: distance === undefined ? {} : { distance },
  });
  if (defenseName === undefined) return { scene, declaration, defense: undefined };
  const defense = findByName("defense", defenseName, defensesAgainst(scene, declaration), ({ id, label }) => [
    english(label),
    id,
  ]);
  if (defense.blocked) throw new Refusal(say("Cli.Duel.Blocked", { defense: defense.label, reason: defense.blocked }));
  return { scene, declaration, defense: defense.id };
}
