import { tokenDefaults } from "../data/token-defaults.ts";
import { refuseIfNewer } from "../data/version.ts";
import { notifyRefusal } from "../platform/text.ts";
import { HEALTH_BAR, takeBarEntry } from "../referee/tasks/health.ts";
import { actorOutOfFight } from "../referee/world/copies.ts";
import { isFighter, prepareFighter } from "../referee/world/scene.ts";
import { currentRuleset, shippedDocuments } from "../referee/world/settings.ts";
import { STARTING_TECHNIQUES } from "../rules/model/terms.ts";

async function startingTechniques(): Promise<object[]> {
  const shipped = await shippedDocuments<Item>("techniques");
  const wanted = shipped.filter(
    (item) => item.type === "technique" && STARTING_TECHNIQUES.includes(String(item.system.slug)),
  );
  return wanted.map((item) => ({ ...item.toObject(), folder: null }));
}

export class StrikeworksActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Duplicates and imports from a compendium come this way too. */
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
    if (isFighter(actor)) actor.system.health = currentRuleset().health(prepareFighter(actor));
  }

  /** Fills in only what the creator left unsaid, so that imports and copies arrive as they were. */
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
