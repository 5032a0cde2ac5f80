import { tokenDefaults } from "../data/token-defaults.ts";
import { refuseIfNewer } from "../data/version.ts";
import { localize, notifyRefusal } from "../platform/text.ts";
import { refuse, startCard, type UseOptions } from "../referee/cards/requests.ts";
import { HEALTH_BAR, takeBarEntry } from "../referee/tasks/health.ts";
import { actorOutOfFight } from "../referee/world/copies.ts";
import { isFighter, prepareFighter, readFighter } from "../referee/world/scene.ts";
import { currentRuleset, shippedDocuments } from "../referee/world/settings.ts";
import { inScene, userTargetOf } from "../referee/world/targets.ts";
import type { Check } from "../rules/campaign/intents.ts";
import { allowancesOf, budgetName } from "../rules/engine/budget.ts";
import { actionsOf } from "../rules/engine/known-actions.ts";
import { actionMenu, strikeMenu } from "../rules/engine/menu.ts";
import type { Stat, Stats } from "../rules/engine/stats.ts";
import type { Action } from "../rules/model/action.ts";
import { isAimed } from "../rules/model/scope.ts";
import { STARTING_TECHNIQUES, tidied } from "../rules/model/terms.ts";
import { say, type Text } from "../rules/model/text.ts";
import type { StrikeMode } from "../rules/model/weapon.ts";

/** Whether something can be used at this moment. */
interface Availability {
  readonly usable: boolean;
  /** Why not, in the user's language. Null while it is usable. */
  readonly reason: string | null;
}

/** One way to strike with a weapon or technique. */
export interface StrikeModeEntry extends Availability {
  /** The `mode` to give `item.use`. It is unique only within its item. */
  readonly id: string;
  readonly name: string;
  readonly item: Item.Implementation;
  readonly type: StrikeMode["type"];
  /** The ruleset's chief figures for it, as its button shows them. */
  readonly figures: readonly { readonly label: string; readonly value: string | number }[];
}

/** An action that an actor has learned, or that everyone has under the ruleset. */
export interface CombatActionEntry extends Availability, Pick<Action, "slug" | "name" | "group" | "triggers" | "cost"> {
  /** Null for an action that everyone has. */
  readonly item: Item.Implementation | null;
  /** Whether it is used by choice on one's turn. The rest work by themselves, or are offered on a card. */
  readonly ownTurn: boolean;
}

export interface ActionOptions extends UseOptions {
  /** For an action that strikes: a weapon of this actor's, or its id. The best that fits if left out. */
  readonly weapon?: Item | string;
  readonly mode?: string;
}

export interface CheckOptions
  extends Pick<UseOptions, "target" | "modifiers" | "advantage" | "visibility">, Omit<Check, "ability"> {}

export function availability(obstacle: Text | null): Availability {
  return { usable: obstacle === null, reason: obstacle && localize(obstacle) };
}

/** The part of a strike mode's entry that does not depend on who holds the item. */
export function describeMode(
  item: Item.Implementation,
  id: string,
  mode: StrikeMode,
): Omit<StrikeModeEntry, keyof Availability> {
  return { id, name: mode.name || localize(say("Sheet.UnnamedMode")), item, type: mode.type, figures: [] };
}

/** The value of each of a ruleset's figures, by its key. */
export function statValues<Of extends Parameters<Stats[keyof Stats][number]>>(
  stats: readonly Stat<Of>[],
  ...subjects: Of
): Record<string, number | string> {
  return Object.fromEntries(stats.map((stat) => [stat.key, stat(...subjects)]));
}

async function startingTechniques(): Promise<object[]> {
  const shipped = await shippedDocuments<Item>("techniques");
  const wanted = shipped.filter(
    (item) => item.type === "technique" && STARTING_TECHNIQUES.includes(String(item.system.slug)),
  );
  return wanted.map((item) => ({ ...item.toObject(), folder: null }));
}

export class StrikeworksActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Every strike mode of every weapon and technique, usable or not. Worked out afresh each time. */
  get strikeModes(): StrikeModeEntry[] {
    const actor = this as Actor;
    if (!isFighter(actor)) return [];
    const { scene, fighter } = inScene(actor);
    return strikeMenu(scene, fighter).flatMap((choice) => {
      const item = actor.items.get(choice.weapon.id);
      if (!item) return [];
      const figures = scene.ruleset.describeArm(fighter, choice).map(({ label, value }) => ({
        label: localize(label),
        value: typeof value === "number" ? tidied(value) : localize(value),
      }));
      return { ...describeMode(item, choice.modeId, choice.mode), ...availability(choice.blocked), figures };
    });
  }

  /** Every action, and whether it can be used against the user's target. Worked out afresh each time. */
  get combatActions(): CombatActionEntry[] {
    const actor = this as Actor;
    if (!isFighter(actor)) return [];
    const target = actor.pack ? null : userTargetOf(actor);
    const { scene, fighter } = inScene(actor, target);
    return actionMenu(scene, fighter, target?.uuid ?? null).map(({ action, ownTurn, blocked }) => {
      const { id, slug, name, group, triggers, cost } = action;
      return {
        slug,
        name,
        item: actor.items.get(id) ?? null,
        group,
        triggers,
        cost,
        ownTurn,
        ...availability(blocked),
      };
    });
  }

  /** Uses a combat action. Resolves to its card's message, or to nothing if it was refused, which the user is told. */
  useAction(slug: string, { weapon, ...options }: ActionOptions = {}): Promise<ChatMessage | undefined> {
    const actor = this as Actor;
    const action = actionsOf(currentRuleset(), readFighter(actor)).find((each) => each.slug === slug);
    return startCard(actor, {
      ...options,
      ...(action?.target === "none" && !isAimed(action) && { target: null }),
      action: String(slug),
      weapon: weapon instanceof Item ? (weapon.id ?? "") : weapon,
    });
  }

  /**
   * Tests an attribute or skill, and resolves as `useAction` does. With `against` or a `target` it is a contest, in
   * which the opponent rolls the same ability unless another is named. Otherwise it is against a `difficulty`.
   */
  rollCheck(ability: string, { against, difficulty, ...options }: CheckOptions = {}): Promise<ChatMessage | undefined> {
    const actor = this as Actor;
    const { target = against === undefined ? null : userTargetOf(actor) } = options;
    if (against !== undefined && !target) return refuse(say("Documents.NoOpponent"));
    const resistance = against ?? (target && difficulty === undefined ? ability : undefined);
    return startCard(actor, { ...options, target, check: { ability, against: resistance, difficulty } });
  }

  /** For `@` in formulas: all of `system`, with added skills among `skills` and the ruleset's figures in `stats`. */
  override getRollData(): Record<string, unknown> {
    const actor = this as Actor;
    if (!isFighter(actor)) return { ...super.getRollData() };
    const fighter = readFighter(actor);
    const stats = statValues(currentRuleset().stats.fighter, fighter);
    return { ...(actor.system as object), skills: fighter.skills, stats };
  }

  /** A new actor must not inherit its original's holds or spent actions. Duplicates and imports come this way too. */
  static override createDocuments(data: unknown[] | undefined = [], operation?: object): Promise<never[]> {
    return super.createDocuments(data.map(actorOutOfFight) as never[], operation) as Promise<never[]>;
  }

  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(JSON.stringify(actorOutOfFight(JSON.parse(json))));
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const actor = this as Actor;
    if (attribute !== HEALTH_BAR || !isFighter(actor))
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await takeBarEntry(actor, value, isDelta).catch(notifyRefusal);
    return this;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor = this as Actor;
    if (!isFighter(actor)) return;
    const [ruleset, fighter] = [currentRuleset(), prepareFighter(actor)];
    actor.system.health = ruleset.health(fighter);
    actor.system.budgets = Object.fromEntries(
      allowancesOf({ ruleset }, fighter).map(({ key, left, max }) => [budgetName(key), { value: left, max }]),
    );
  }

  /** Gives defaults only to fields that the creator left out, so that imports and copies arrive as they were. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isFighter(this as Actor)) return;
    const [defaults, given] = [tokenDefaults(this.type === "character"), data.prototypeToken ?? {}];
    const prototypeToken = foundry.utils.mergeObject(defaults, given, { insertKeys: false, insertValues: false });
    this.updateSource({ prototypeToken } as never);
    if (!data.items) this.updateSource({ items: await startingTechniques() } as never);
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return refuseIfNewer(this as Actor, changes) ?? super._preUpdate(changes, options, user);
  }
}
