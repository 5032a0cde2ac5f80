import { isolated } from "../../platform/text.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import { isBlank } from "../../rules/campaign/callings.ts";
import { heldBy } from "../../rules/engine/hands.ts";
import { partsOf } from "../../rules/model/body.ts";
import { sheetTools } from "../campaign/tools.ts";
import { actionRows, itemBehind, type ActionRow } from "../fighter/actions.ts";
import { standingOf, type Standing } from "../fighter/standing.ts";
import { statusesOf, vitalsOf } from "../fighter/vitals.ts";
import { handName, weaponRows } from "../fighter/weapons.ts";
import { numberField } from "../parts/fields.ts";
import { enrich } from "../parts/templates.ts";
import { word } from "../parts/words.ts";
import { abilitiesView } from "./abilities.ts";
import { bodyView } from "./body.ts";
import { gearView } from "./gear.ts";
import { lastBlowOn } from "./last-blow.ts";

async function descriptionOf(actor: Actor, row: ActionRow): Promise<string> {
  const item = await itemBehind(actor, row);
  return item?.type === "action" ? enrich((item as Item.OfType<"action">).system.description, item) : "";
}

/**
 * The rows come readiest first, so the groups do too, and all that is stopped comes last.
 * Only an unfolded row is worth fetching a description for.
 */
async function actionGroups(standing: Standing, unfolded: ReadonlySet<string>): Promise<object[]> {
  const rows = await Promise.all(
    actionRows(standing).map(async (row) => {
      const open = unfolded.has(row.id);
      return { ...row, open, description: open ? await descriptionOf(standing.actor, row) : "" };
    }),
  );
  return Array.from(
    Map.groupBy(rows, ({ group, blocked }) => (blocked ? word("NotNow") : group)),
    ([title, members]) => ({ title, rows: members }),
  );
}

function handsOf({ fighter }: Standing): object[] {
  const hands = partsOf(fighter.body).filter((part) => part.grips);
  return hands.map((part) => ({
    label: handName(hands, part),
    holds: heldBy(fighter, part.id)?.name,
  }));
}

/** All that the actor sheet's templates draw. */
export async function actorView(actor: FighterActor, unfolded: ReadonlySet<string>): Promise<object> {
  const standing = standingOf(actor);
  const { scene, fighter, target } = standing;
  const { biography, experience } = actor.system;
  return {
    name: actor._source.name,
    img: actor._source.img,
    tokenName: actor.token?.name === actor.name ? "" : actor.token?.name,
    isGM: game.user.isGM,
    target: target && isolated(target.name),
    vitals: vitalsOf(scene, fighter),
    statuses: statusesOf(scene, fighter),
    blank: isBlank(fighter) && !actor.pack,
    tools: sheetTools(actor),
    hands: handsOf(standing),
    weapons: weaponRows(standing),
    body: bodyView(fighter, lastBlowOn(fighter)),
    actionGroups: await actionGroups(standing, unfolded),
    styles: fighter.styles,
    abilities: abilitiesView(standing),
    gear: gearView(standing),
    experience: numberField("system.experience", word("Field.experience"), experience, { max: 1e9 }),
    biography: { path: "system.biography", source: biography, html: await enrich(biography, actor) },
  };
}

/** What a stranger sees: no more than the token shows. */
export function limitedView(actor: Actor): object {
  const token = actor.token ?? actor.prototypeToken;
  const name = token.name || actor.name;
  return { name, img: name === actor.name ? actor.img : token.texture.src };
}
