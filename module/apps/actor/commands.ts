import { actorOf, type FighterActor } from "../../referee/world/scene.ts";
import { isSameName } from "../../referee/world/slugs.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import type { Exchange } from "../../rules/engine/exchange.ts";
import { drop, pickUp, putAway, wield } from "../../rules/engine/handling.ts";
import type { RecordKind } from "../../rules/model/change.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { addCondition, setHealth } from "../campaign/interventions.ts";
import { CAMPAIGN_COMMANDS } from "../campaign/tools.ts";
import { openStyleBuilder } from "../editors/index.ts";
import { ATTACK_COMMANDS } from "../fighter/attack.ts";
import { ask } from "../parts/ask.ts";
import type { Commands, Press } from "../parts/commands.ts";
import { textField } from "../parts/fields.ts";
import { sheetWord } from "../parts/words.ts";
import { askAndGive, askAndGiveCoins } from "./giving.ts";
import { teach } from "./learning.ts";

type Command = Commands<FighterActor>[string];

/** A command that plays a rule on the item of the button's row. */
function onItem(rule: (exchange: Exchange, who: string, item: string, data: Press["data"]) => void): Command {
  return (actor, { data }) => commit([actor], (exchange) => rule(exchange, actor.uuid, data.itemId ?? "", data));
}

/** Skills of one name count as one skill, so the name is asked for before the skill is created. */
async function createSkill(actor: FighterActor): Promise<void> {
  const fields = [textField("name", sheetWord("Field.name"), "", { wide: true })];
  const name = (await ask({ title: sheetWord("NewItem.skill"), fields, ok: sheetWord("Status.Add") }))?.name;
  if (typeof name !== "string") return;
  if (actor.itemTypes.skill.some((skill) => isSameName(skill.name, name)))
    throw new Refusal(say("Sheet.Drop.Known", { name }));
  await actor.createEmbeddedDocuments("Item", [{ type: "skill", name }]);
}

async function createItem(actor: FighterActor, { data }: Press): Promise<void> {
  const type = data.type as Item.SubType;
  if (type === "skill") return createSkill(actor);
  const [item] = await actor.createEmbeddedDocuments("Item", [{ type, name: sheetWord(`NewItem.${type}`) }]);
  await item?.sheet?.render(true);
}

async function deleteItem(actor: FighterActor, { data, shift }: Press): Promise<void> {
  const item = actor.items.get(data.itemId ?? "");
  if (!item) return;
  const question = {
    title: sheetWord("Delete", { name: item.name }),
    text: sheetWord("DeleteText"),
    ok: sheetWord("DeleteOk"),
  };
  if (shift || (await ask(question))) await actor.items.get(data.itemId ?? "")?.delete();
}

function endStatus(actor: FighterActor, { data }: Press): Promise<unknown> {
  const holder = actorOf(data.who ?? "") ?? actor;
  const change = { kind: data.kind as RecordKind, who: holder.uuid, key: data.entry ?? "", value: null };
  return commit([holder], (exchange) => exchange.change(change));
}

/** What the buttons of an actor's sheet do, for someone who may edit it. */
export const ACTOR_COMMANDS: Commands<FighterActor> = {
  ...ATTACK_COMMANDS,
  ...CAMPAIGN_COMMANDS,
  wield: onItem((exchange, who, item, { parts }) => wield(exchange, who, item, parts?.split(" "))),
  stow: onItem(putAway),
  pickUp: onItem(pickUp),
  drop: onItem((exchange, who, item) => {
    const weapon = exchange.fighter(who).weapons.find(({ id }) => id === item);
    if (weapon) drop(exchange, who, weapon);
  }),
  giveItem: (actor, { data }) => {
    const item = actor.items.get(data.itemId ?? "");
    return item && askAndGive(actor, item);
  },
  study: (actor, { data }) => {
    const style = actor.items.get(data.itemId ?? "");
    return style && teach(actor, style);
  },
  buildStyle: openStyleBuilder,
  giveCoins: askAndGiveCoins,
  createItem,
  deleteItem,
  endStatus,
  addCondition,
  setHealth,
};
