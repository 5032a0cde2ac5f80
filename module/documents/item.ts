import { PERSONAL_FIELDS } from "../data/training.ts";
import { refuseIfNewer } from "../data/version.ts";
import { refuse, startCard, type UseOptions } from "../referee/cards/requests.ts";
import { plainItem, readFighter } from "../referee/world/scene.ts";
import { currentRuleset } from "../referee/world/settings.ts";
import { slugForNew, slugsOnRenaming, storedSlug } from "../referee/world/slugs.ts";
import { isOwnWrite } from "../referee/writes/marks.ts";
import { weaponFrom } from "../rules/model/stored.ts";
import { say } from "../rules/model/text.ts";
import { availability, describeMode, statValues, type CheckOptions, type StrikeModeEntry } from "./actor.ts";

/** What `item.use` takes. A skill takes the options of `rollCheck`. */
export interface ItemUseOptions extends UseOptions, CheckOptions {
  /** For a weapon or technique: the id of a strike mode. The first that is usable if left out. */
  readonly mode?: string;
  /** For a weapon or technique: the slug of an action to strike with. */
  readonly action?: string;
  /** For gear: the target takes it, as a fallen friend is given a potion. */
  readonly administer?: boolean;
}

function isWeapon({ type }: Item): boolean {
  return type === "weapon" || type === "technique";
}

/** With no mode named, the first that is usable. A GM who overrules the rules gets the first that there is. */
function strike(actor: Actor, item: Item.Implementation, options: ItemUseOptions): Promise<ChatMessage | undefined> {
  const modes = options.mode === undefined ? item.strikeModes : [];
  const [first] = modes;
  const mode = options.mode ?? (modes.find(({ usable }) => usable) ?? (options.override ? first : undefined))?.id;
  if (mode === undefined) return refuse(first?.reason ?? say("Documents.NoStrikeMode", { item: item.name }));
  return startCard(actor, { ...options, weapon: item.id ?? "", mode });
}

/** The ruleset's figures for a weapon and each of its modes, or for a piece of armour. */
function figuresOf(item: Item): object {
  const { stats } = currentRuleset();
  const fighter = item.actor && readFighter(item.actor);
  if (item.type === "armor") {
    const armor = fighter?.armor.find(({ id }) => id === item.id);
    return { stats: armor ? statValues(stats.armor, armor) : {} };
  }
  if (!isWeapon(item)) return {};
  const weapon = weaponFrom(plainItem(item));
  const modes = Object.entries(weapon.modes).map(
    ([id, mode]) => [id, { ...mode, stats: fighter ? statValues(stats.mode, mode, weapon, fighter) : {} }] as const,
  );
  return { stats: statValues(stats.weapon, weapon), modes: Object.fromEntries(modes) };
}

/** A sheet submits every field, so only a trial run shows which of them really change. */
function editsRules(item: Item, system: object): boolean {
  try {
    const changed = item.updateSource({ system: foundry.utils.deepClone(system) }, { dryRun: true }) as {
      system?: object;
    };
    return Object.keys(changed.system ?? {}).some((key) => !PERSONAL_FIELDS.includes(key));
  } catch {
    // Invalid, which Foundry goes on to report.
    return false;
  }
}

export class StrikeworksItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** The ways to strike with a weapon or technique, usable or not. Empty for any other item. */
  get strikeModes(): StrikeModeEntry[] {
    const item = this as Item.Implementation;
    if (!isWeapon(item)) return [];
    if (item.actor) return item.actor.strikeModes.filter((mode) => mode.item.id === item.id);
    const notCarried = availability(say("Obstacle.NotCarried"));
    const { modes } = weaponFrom(plainItem(item));
    return Object.entries(modes).map(([id, mode]) => ({ ...describeMode(item, id, mode), ...notCarried }));
  }

  /**
   * Strikes with a weapon or technique, takes an action, uses up one piece of gear, or tests a skill.
   * Resolves to its card's message, or to nothing if it was refused, which the user is told.
   */
  use(options: ItemUseOptions = {}): Promise<ChatMessage | undefined> {
    const item = this as Item.Implementation;
    const { actor, id, name } = item;
    if (!actor) return refuse(say("Documents.NotOnActor", { item: name }));
    if (isWeapon(item)) return strike(actor, item, options);
    // An action or a skill that has no slug goes by its item's id.
    const slug = storedSlug(item) || (id ?? "");
    if (item.type === "action") return actor.useAction(slug, options);
    if (item.type === "skill") return actor.rollCheck(slug, options);
    const hasSteps = item.type === "gear" && (item as Item.OfType<"gear">).system.steps.length > 0;
    if (hasSteps) return startCard(actor, { ...options, gear: id ?? "" });
    return refuse(say("Documents.NoUse", { item: name }));
  }

  /** For `@` in formulas: its actor's roll data, with its own `system` and the ruleset's figures for it as `item`. */
  override getRollData(): Record<string, unknown> {
    const item = this as Item.Implementation;
    return { ...item.actor?.getRollData(), item: { ...(item.system as object), ...figuresOf(item) } };
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const slug = slugForNew(this as Item, options.keepId === true);
    // A duplicate of a shipped action is the user's own, so an upgrade must not reset it to the compendium's.
    const own = this.type === "action" && storedSlug(this as Item) ? { edited: true } : {};
    if (slug) this.updateSource({ system: { slug, ...own } } as never);
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const { system } = changes;
    if (this.type === "action" && system && !isOwnWrite(options) && editsRules(this as Item, system)) {
      Object.assign(system, { edited: true });
    }
    const slugs = this.type === "skill" && changes.name ? slugsOnRenaming(this as Item, changes.name) : null;
    if (slugs) Object.assign(changes, { system: { ...slugs, ...system } });
    return refuseIfNewer(this as Item, changes) ?? super._preUpdate(changes, options, user);
  }
}
