import { oneAtATime } from "../../platform/input.ts";
import { notify } from "../../platform/text.ts";
import { giveCoins, giveItem, givingObstacle, isPortable, joinStack } from "../../referee/tasks/transfers.ts";
import { actorOf, type FighterActor } from "../../referee/world/scene.ts";
import { isSameName, storedSlug } from "../../referee/world/slugs.ts";
import { styleFrom } from "../../rules/model/stored.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { othersInSight } from "../fighter/context.ts";
import { type Answers, ask } from "../parts/ask.ts";
import { editList } from "../parts/editing.ts";
import { type Field, numberField, selectField } from "../parts/fields.ts";
import { storedItem } from "../parts/stored.ts";
import { sheetWord } from "../parts/words.ts";
import { teach } from "./learning.ts";

function receiverField(giver: Actor): Field {
  const others = othersInSight(giver).sort((a, b) => Number(b.hero) - Number(a.hero) || a.name.localeCompare(b.name));
  const options = others.flatMap(({ id, name }) => {
    const other = actorOf(id);
    return other && !givingObstacle(game.user, giver, other) ? { value: id, label: name } : [];
  });
  if (!options[0]) throw new Refusal(say(others[0] ? "Sheet.Give.NobodyNear" : "Sheet.Give.Nobody"));
  return selectField("to", sheetWord("Give.To"), options[0].value, options);
}

function receiverIn({ to }: Answers): FighterActor {
  const receiver = actorOf(String(to));
  if (!receiver) throw new Refusal(say("Refusal.Gone"));
  return receiver;
}

function amountField(count: number, more: Partial<Field>): Field {
  if (count <= 0) throw new Refusal(say("Sheet.Give.NoneLeft"));
  return numberField("amount", sheetWord("Give.HowMany", { count }), count, { max: count, ...more });
}

/** Moves an item to another actor. It asks to whom if that is not known, and how many if there are several. */
export async function askAndGive(giver: Actor, item: Item, receiver?: Actor): Promise<void> {
  const obstacle = receiver && givingObstacle(game.user, giver, receiver);
  if (obstacle) throw new Refusal(obstacle);
  const { quantity } = item.system as { quantity: number };
  const fields = [
    ...(receiver ? [] : [receiverField(giver)]),
    ...(quantity === 1 ? [] : [amountField(quantity, { min: 1 })]),
  ];
  const answers =
    fields.length > 0
      ? await ask({ title: sheetWord("Give.Item", { name: item.name }), fields, ok: sheetWord("Give.Ok") })
      : {};
  if (answers) await giveItem(item, receiver ?? receiverIn(answers), Number(answers.amount ?? 1));
}

export async function askAndGiveCoins(giver: FighterActor): Promise<void> {
  const fields = [receiverField(giver), amountField(giver.system.coins, { step: "any" })];
  const answers = await ask({ title: sheetWord("Give.Coins"), fields, ok: sheetWord("Give.Ok") });
  if (answers) await giveCoins(giver, receiverIn(answers), Number(answers.amount));
}

const LEARNED_ONCE = ["skill", "action", "style", "trait"];

/** The actor's own copy of something that is learned only once. */
function knownCopy(actor: Actor, item: Item): Item | undefined {
  if ((item.system as { repeatEvery?: number }).repeatEvery || !LEARNED_ONCE.includes(item.type)) return undefined;
  const slug = storedSlug(item);
  const isCopy = (own: Item): boolean =>
    slug && storedSlug(own) ? storedSlug(own) === slug : isSameName(own.name, item.name);
  return actor.items.find((own) => own.type === item.type && isCopy(own));
}

async function take<Copy>(actor: Actor, item: Item, copy: () => Promise<Copy>): Promise<Copy | null> {
  const giver = item.pack || actor.pack ? null : item.actor;
  if (giver && isPortable(item)) {
    await askAndGive(giver, item, actor);
    return null;
  }
  if (!actor.isOwner) throw new Refusal(say("Sheet.Drop.NotYours"));
  const stack = await joinStack(item, actor);
  if (stack) {
    notify(
      "info",
      say("Sheet.Drop.Joined", { item: stack.name, count: (stack.system as { quantity: number }).quantity }),
    );
    return null;
  }
  const known = knownCopy(actor, item);
  if (known && item.type !== "style") throw new Refusal(say("Sheet.Drop.Known", { name: item.name }));
  const created = known ? null : await copy();
  if (item.type !== "style") return created;
  // The style may have gained actions since the actor's copy was made.
  if (known) await editList(known, "system.actions", [], styleFrom(storedItem(item)).actions);
  await teach(actor, item);
  return created;
}

/**
 * Takes an item that is dropped on a sheet. What another actor carries is moved. Anything else joins a stack of its
 * like, or is copied by `copy`.
 */
export async function receiveDrop<Copy>(actor: Actor, item: Item, copy: () => Promise<Copy>): Promise<Copy | null> {
  return (await oneAtATime(`${item.uuid} onto ${actor.uuid}`, () => take(actor, item, copy))) ?? null;
}
