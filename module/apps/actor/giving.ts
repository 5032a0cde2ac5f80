import { giveCoins, giveItem } from "../../referee/tasks/transfers.ts";
import { actorOf, type FighterActor } from "../../referee/world/scene.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { othersInSight } from "../fighter/sight.ts";
import { ask, type Answers } from "../parts/ask.ts";
import { numberField, selectField, type Field } from "../parts/fields.ts";
import { word } from "../parts/words.ts";

function receiverField(giver: Actor): Field {
  const others = othersInSight(giver).sort((a, b) => Number(b.hero) - Number(a.hero) || a.name.localeCompare(b.name));
  const options = others.map(({ id, name }) => ({ value: id, label: name }));
  if (!options[0]) throw new Refusal(say("Sheet.Give.Nobody"));
  return selectField("to", word("Give.To"), options[0].value, options);
}

function receiverIn({ to }: Answers): FighterActor {
  const receiver = actorOf(String(to));
  if (!receiver) throw new Refusal(say("Refusal.Gone"));
  return receiver;
}

function amountField(count: number, more: Partial<Field>): Field {
  if (count <= 0) throw new Refusal(say("Sheet.Give.NoneLeft"));
  return numberField("amount", word("Give.HowMany", { count }), count, { max: count, ...more });
}

/** Moves an item to another actor. It asks to whom if that is not known, and how many if there are several. */
export async function handOver(giver: Actor, item: Item, receiver?: Actor): Promise<void> {
  const { quantity } = item.system as { quantity: number };
  const fields = [
    ...(receiver ? [] : [receiverField(giver)]),
    ...(quantity === 1 ? [] : [amountField(quantity, { min: 1 })]),
  ];
  const answers =
    fields.length > 0 ? await ask({ title: word("Give.Item", { name: item.name }), fields, ok: word("Give.Ok") }) : {};
  if (answers) await giveItem(item, receiver ?? receiverIn(answers), Number(answers.amount ?? 1));
}

export async function handOverCoins(giver: FighterActor): Promise<void> {
  const fields = [receiverField(giver), amountField(giver.system.coins, { step: "any" })];
  const answers = await ask({ title: word("Give.Coins"), fields, ok: word("Give.Ok") });
  if (answers) await giveCoins(giver, receiverIn(answers), Number(answers.amount));
}
