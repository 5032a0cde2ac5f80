/** The Region behaviour that marks a Dominion. It holds nothing, since the Region's outline is all that counts. */
export class DominionData extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return {};
  }
}
