import { PERSONAL_FIELDS } from "../data/training.ts";
import { refuseIfNewer } from "../data/version.ts";
import { slugForNew, slugsOnRenaming, storedSlug } from "../referee/world/slugs.ts";
import { isOwnWrite } from "../referee/writes/marks.ts";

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
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const slug = slugForNew(this as Item, options.keepId === true);
    // A duplicate of a shipped action is one no longer, and must not follow the compendium.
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
