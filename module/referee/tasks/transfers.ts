/**
 * Giving items and coins, and looting the fallen.
 * Foundry cannot write to two actors at once. So the referee notes the transfer, credits the receiver, and only then
 * debits the giver. One that is interrupted is finished if the receiver was credited, and otherwise forgotten.
 */
import * as v from "valibot";
import { paragraph } from "../../platform/text.ts";
import { creationOptions, update } from "../../platform/updates.ts";
import { outOfReach } from "../../rules/campaign/care.ts";
import { lootObstacle, lootOn, searchBody } from "../../rules/campaign/loot.ts";
import { fighterIn } from "../../rules/engine/exchange.ts";
import { stow } from "../../rules/engine/handling.ts";
import { withRenamed } from "../../rules/model/skills.ts";
import { tidied } from "../../rules/model/terms.ts";
import { Refusal, say, type Text } from "../../rules/model/text.ts";
import { defineRequest, onBecomingReferee, serveRequests } from "../queue/queue.ts";
import { actorOf, type FighterActor, fighterOf, sceneAround, tokenOf } from "../world/scene.ts";
import { changeSetting, setting, type Transfer } from "../world/settings.ts";
import { skillRenames } from "../world/slugs.ts";
import { commit } from "../writes/carry-out.ts";
import { hasStamp, ownWrite, stamping, storedAt } from "../writes/marks.ts";

const TransferSchema = v.object({ from: v.string(), to: v.string(), item: v.string(), amount: v.number() });
const SearchSchema = v.object({ looter: v.string(), bodies: v.pipe(v.array(v.string()), v.maxLength(500)) });

type Search = v.InferOutput<typeof SearchSchema>;

/** Throws a `Refusal` unless the sender may have their fighter take this item, or with none named coins, from a body. */
function checkLooting(sender: User, looter: Actor, body: Actor, item = ""): void {
  const token = tokenOf(body);
  const inSight = token !== null && !token.hidden && token.parent === tokenOf(looter)?.parent;
  if (!sender.isGM && !(inSight && looter.testUserPermission(sender, "OWNER")))
    throw new Refusal(say("Documents.NotYours", { name: fighterOf(body).name }));
  const scene = sceneAround([looter.uuid, body.uuid]);
  const fallen = fighterIn(scene, body.uuid);
  const obstacle = lootObstacle(scene, fighterIn(scene, looter.uuid), fallen);
  if (obstacle) throw new Refusal(obstacle);
  if (item && !lootOn(fallen).some(({ id }) => id === item)) throw new Refusal(say("Campaign.Refusal.NotLoot"));
}

async function serveSearch({ looter: uuid, bodies }: Search, sender: User): Promise<void> {
  const looter = actorOf(uuid);
  if (!looter) throw new Refusal(say("Refusal.Gone"));
  for (const body of bodies.flatMap((each) => actorOf(each) ?? [])) {
    checkLooting(sender, looter, body);
    await commit([body], (exchange) => searchBody(exchange, body.uuid));
  }
}

/** Puts what the fallen have dropped back among their things, where it can be taken. */
export async function searchFallen(looter: Actor, bodies: readonly Actor[]): Promise<void> {
  await SEARCH.send({ looter: looter.uuid, bodies: bodies.map(({ uuid }) => uuid) });
}

const PORTABLE = ["weapon", "armor", "projectile", "gear"];

/** Two items join one stack if they differ in nothing but these fields. */
const UNSTACKED_FIELDS = ["quantity", "dropped", "stamps", "version"];

export function isPortable(item: { readonly type: string }): boolean {
  return PORTABLE.includes(item.type);
}

function pathOf(holder: Actor | Item): string {
  return holder.documentName === "Item" ? "system.quantity" : "system.coins";
}

function amountIn(holder: Actor | Item): number {
  return Number(storedAt(holder, pathOf(holder)));
}

/**
 * The item's data with each skill named by its current slug, since the receiver would not know the giver's older names.
 */
function systemToGive(item: Item): object {
  return withRenamed(item.toObject().system as object, skillRenames(item.actor?.items ?? []));
}

function likeness(item: Item): string {
  const fields = Object.entries(systemToGive(item)).filter(([key]) => !UNSTACKED_FIELDS.includes(key));
  return JSON.stringify([item.type, item.name, fields]);
}

/** Armour is worn piece by piece, and two single weapons stay apart so that each hand can hold one. */
function stackFor(item: Item, receiver: Actor): Item | undefined {
  if (item.type === "armor") return undefined;
  const stacks = (other: Item): boolean =>
    item.type !== "weapon" || Math.max(amountIn(item), amountIn(other)) > 1 || amountIn(other) === 0;
  const wanted = likeness(item);
  return receiver.items.find((other) => other.name === item.name && likeness(other) === wanted && stacks(other));
}

/** Adds an item from a compendium or the sidebar to the actor's stack of its like. Gives that stack, if there is one. */
export async function joinStack(item: Item, actor: Actor): Promise<Item | undefined> {
  const stack = isPortable(item) ? stackFor(item, actor) : undefined;
  if (stack) await update(stack, { "system.quantity": amountIn(stack) + amountIn(item) });
  return stack;
}

async function add(holder: Actor | Item, amount: number, stamp: string): Promise<void> {
  const changes = { ...stamping(holder, stamp), [pathOf(holder)]: Math.max(0, tidied(amountIn(holder) + amount)) };
  await update(holder, changes, ownWrite());
}

function sourceOf({ from, item }: Transfer): Actor | Item | undefined {
  const giver = actorOf(from) ?? undefined;
  return item ? giver?.items.get(item) : giver;
}

/** The receiver's stack that the gift has joined, or for coins the receiver. Undefined until it has arrived. */
function creditedHolder({ id, to }: Transfer): Actor | Item | undefined {
  const receiver = actorOf(to);
  return (receiver ? [receiver, ...receiver.items] : []).find((holder) => hasStamp(holder, `${id}-in`));
}

function isReceived(transfer: Transfer): boolean {
  return creditedHolder(transfer) !== undefined;
}

async function credit({ id, amount }: Transfer, source: Actor | Item, receiver: FighterActor): Promise<void> {
  const stamp = `${id}-in`;
  if (source.documentName === "Actor") return add(receiver, amount, stamp);
  const stack = stackFor(source, receiver);
  if (stack) return add(stack, amount, stamp);
  const copy = source.toObject();
  const fresh = { quantity: amount, dropped: 0, stamps: [stamp], ...(source.type === "armor" && { worn: false }) };
  await receiver.createEmbeddedDocuments("Item", [
    { ...copy, system: { ...systemToGive(source), ...fresh } },
  ] as never[]);
}

async function debit(transfer: Transfer): Promise<void> {
  const [source, stamp] = [sourceOf(transfer), `${transfer.id}-out`];
  if (!source) return;
  if (!hasStamp(source, stamp)) await add(source, -transfer.amount, stamp);
  if (!hasStamp(source, stamp)) throw new Refusal(say("Transfer.Unfinished"));
  if (source.documentName !== "Item" || !source.actor || amountIn(source) > 0) return;
  await commit([source.actor], (exchange) => stow(exchange, transfer.from, transfer.item));
  // The item is kept while some of it lies dropped on the ground, so that the giver can still pick that up.
  if (storedAt(source, "system.dropped") === 0) await source.delete();
}

async function finishTransfers(): Promise<void> {
  const transfers = setting("transfers");
  for (const transfer of transfers) if (isReceived(transfer)) await debit(transfer);
  if (transfers.length > 0) await changeSetting("transfers", []);
}

/** Why this user cannot have one actor hand something to another. A GM moves goods as they please. */
export function givingObstacle(user: User, giver: Actor, receiver: Actor): Text | null {
  if (user.isGM) return null;
  const scene = sceneAround([giver.uuid, receiver.uuid]);
  return outOfReach(scene, fighterIn(scene, giver.uuid), fighterIn(scene, receiver.uuid));
}

function checked(transfer: Transfer, sender: User): [source: Actor | Item, receiver: FighterActor] {
  const [giver, receiver, source] = [actorOf(transfer.from), actorOf(transfer.to), sourceOf(transfer)];
  if (!giver || !receiver || !source) throw new Refusal(say("Transfer.Gone"));
  if (!giver.testUserPermission(sender, "OWNER")) checkLooting(sender, receiver, giver, transfer.item);
  if (giver === receiver) throw new Refusal(say("Transfer.Self"));
  if (source.documentName === "Item" && !isPortable(source))
    throw new Refusal(say("Transfer.NotPortable", { item: source.name }));
  checkAmount(transfer.amount, source);
  const obstacle = givingObstacle(sender, giver, receiver);
  if (obstacle) throw new Refusal(obstacle);
  return [source, receiver];
}

function checkAmount(amount: number, source: Actor | Item): void {
  const most = amountIn(source);
  const countable = source.documentName === "Item" ? Number.isInteger(amount) : Number.isFinite(amount);
  if (!countable || amount <= 0 || amount > most) throw new Refusal(say("Transfer.Amount", { most }));
}

/** Whispers to whoever plays the receiver, unless they made the gift. The message takes the gift's id, so it comes once. */
async function tellReceiver(transfer: Transfer, sender: User): Promise<void> {
  const [giver, receiver, holder] = [actorOf(transfer.from), actorOf(transfer.to), creditedHolder(transfer)];
  if (!giver || !receiver || !holder || game.messages.has(transfer.id)) return;
  const plays = (user: User): boolean =>
    receiver.hasPlayerOwner ? !user.isGM && receiver.testUserPermission(user, "OWNER") : user.isGM;
  if (plays(sender)) return;
  const { amount } = transfer;
  const names = {
    giver: tokenOf(giver)?.hidden ? say("Card.Unseen") : fighterOf(giver).name,
    name: fighterOf(receiver).name,
  };
  const news =
    holder.documentName === "Item"
      ? say(amount === 1 ? "Transfer.GaveOne" : "Transfer.Gave", { ...names, amount, item: holder.name })
      : say("Transfer.GaveCoins", { ...names, amount });
  const whisper = game.users.filter(plays).map(({ id }) => id);
  const message = { _id: transfer.id, content: paragraph(news), whisper };
  await ChatMessage.create(message, { ...creationOptions(whisper), keepId: true });
}

async function serveTransfer(gift: Omit<Transfer, "id">, sender: User, id: string): Promise<void> {
  const transfer = { ...gift, id };
  await finishTransfers();
  if (isReceived(transfer)) return tellReceiver(transfer, sender).catch(console.warn);
  const [source, receiver] = checked(transfer, sender);
  await changeSetting("transfers", [transfer]);
  // A write that reports failure may still have arrived, so the receiver's stamp decides.
  await credit(transfer, source, receiver).catch(console.warn);
  await finishTransfers().catch(finishTransfers);
  if (!isReceived(transfer)) throw new Refusal(say("Transfer.Failed"));
  await tellReceiver(transfer, sender).catch(console.warn);
}

/** Moves some or all of a carried item to another actor. Rejects with a `Refusal`. */
export async function giveItem(item: Item, to: Actor, quantity = amountIn(item)): Promise<void> {
  if (isPortable(item)) checkAmount(quantity, item);
  const amount = isPortable(item) ? quantity : 1;
  await GIVE.send({ from: item.actor?.uuid ?? "", to: to.uuid, item: item.id ?? "", amount });
}

export async function giveCoins(from: Actor, to: Actor, amount: number): Promise<void> {
  checkAmount(amount, from);
  await GIVE.send({ from: from.uuid, to: to.uuid, item: "", amount });
}

const GIVE = defineRequest("give", TransferSchema, serveTransfer);
const SEARCH = defineRequest("search", SearchSchema, serveSearch);

export function registerTransfers(): void {
  serveRequests(GIVE, SEARCH);
  onBecomingReferee(finishTransfers);
}
