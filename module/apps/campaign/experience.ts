import { localize, paragraph } from "../../platform/text.ts";
import { creationOptions, update } from "../../platform/updates.ts";
import { fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { skillsAmong } from "../../referee/world/slugs.ts";
import { storedAt } from "../../referee/writes/marks.ts";
import { raiseOf, type Raise } from "../../rules/campaign/learning.ts";
import { abilityName } from "../../rules/engine/contest.ts";
import { combatRanks } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { teach } from "../actor/learning.ts";
import { ask } from "../parts/ask.ts";
import { numberField, selectField } from "../parts/fields.ts";
import { campaignWord } from "../parts/words.ts";
import { askWithActors, party } from "./subjects.ts";

const EXPERIENCE = "system.experience";

interface Advance extends Raise {
  readonly ability: string;
  readonly name: string;
  readonly now: number;
  /** The skill item that holds the level, or null where the actor does. */
  readonly item: Item | null;
  readonly path: string;
}

/** Posts a line for each actor. Those about actors that no player owns are whispered to the GMs. */
async function announce(lines: ReadonlyMap<Actor, string>): Promise<void> {
  for (const [open, group] of Map.groupBy(lines, ([actor]) => actor.hasPlayerOwner)) {
    const whisper = open ? [] : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    const content = group.map(([, line]) => paragraph(line)).join("");
    await ChatMessage.create({ content, whisper }, creationOptions(whisper));
  }
}

/** The raises on offer. They start from stored scores, or an Active Effect's bonus would be priced and saved too. */
function advancesOf(actor: FighterActor): Advance[] {
  const fighter = fighterOf(actor);
  const advance = (ability: string, now: number, item: Item | null, path: string): Advance[] => {
    const raise = raiseOf(ability, now);
    return raise ? [{ ...raise, ability, name: localize(abilityName(ability, fighter)), now, item, path }] : [];
  };
  const stored = (group: "skills" | "attributes"): Advance[] =>
    Object.entries(storedAt(actor, `system.${group}`) as Record<string, number>).flatMap(([id, now]) =>
      advance(id, now, null, `system.${group}.${id}`),
    );
  const learned = skillsAmong(actor.items).flatMap(({ id, slug, level }) =>
    advance(slug, level, actor.items.get(id) ?? null, "system.level"),
  );
  return [...stored("skills"), ...learned, ...stored("attributes")];
}

function experienceOf(actor: FighterActor): number {
  return Number(storedAt(actor, EXPERIENCE));
}

async function buy(actor: FighterActor, { item, path, to, cost }: Advance): Promise<void> {
  const [name, experience] = [actor.name, experienceOf(actor)];
  if (cost > experience) throw new Refusal(say("Campaign.Refusal.Experience", { name, cost, experience }));
  const payment = { [EXPERIENCE]: experience - cost };
  // A skill item is raised before it is paid for, so that an interruption never takes experience for nothing.
  const saved = item
    ? (await update(item, { [path]: to })) && (await update(actor, payment))
    : await update(actor, { ...payment, [path]: to });
  if (!saved) throw new Refusal(say("Campaign.Refusal.NotSaved", { name }));
}

export async function spendExperience(actor: FighterActor): Promise<void> {
  const [name, experience] = [actor.name, experienceOf(actor)];
  const advances = advancesOf(actor);
  if (advances.length === 0) throw new Refusal(say("Campaign.Refusal.Highest"));
  const options = advances.map(({ ability, name: label, now, to, cost }) => ({
    value: ability,
    label: campaignWord("Experience.Option", { ability: label, now, to, cost }),
  }));
  const usual = advances.find(({ cost }) => cost <= experience)?.ability ?? "melee";
  const answers = await ask({
    title: campaignWord("Experience.Spend"),
    text: campaignWord("Experience.Text", { name, experience }),
    fields: [selectField("ability", campaignWord("Experience.Ability"), usual, options, { wide: true })],
    ok: campaignWord("Experience.Raise"),
  });
  if (!answers) return;
  // Read afresh, since the sheet may have changed while the question was open.
  const chosen = advancesOf(actor).find(({ ability }) => ability === answers.ability);
  if (!chosen) throw new Refusal(say("Campaign.Refusal.Highest"));
  const ranks = combatRanks(fighterOf(actor));
  await buy(actor, chosen);
  const line = campaignWord("Experience.Raised", {
    name: fighterOf(actor).name,
    ability: chosen.name,
    to: chosen.to,
    cost: chosen.cost,
  });
  await announce(new Map([[actor, line]]));
  if (combatRanks(fighterOf(actor)) > ranks) for (const style of actor.itemTypes.style) await teach(actor, style);
}

export async function awardExperience(actor: FighterActor | null): Promise<void> {
  const title = campaignWord("Tool.award");
  const fields = [numberField("amount", campaignWord("Experience.Amount"), 15, { min: 1 })];
  const choice = await askWithActors(actor, party(), { title, fields, ok: title });
  if (!choice) return;
  const amount = Number(choice.answers.amount);
  const lines = new Map<Actor, string>();
  for (const each of choice.actors) {
    if (await update(each, { [EXPERIENCE]: experienceOf(each) + amount }))
      lines.set(each, campaignWord("Experience.Awarded", { name: fighterOf(each).name, amount }));
  }
  await announce(lines);
}
