/** Whom a tool is used on. From a sheet that is its actor; from the fight panel, the user ticks names. */
import { actorOf, fighterOf, isFighter, type FighterActor } from "../../referee/world/scene.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { ask, type Answers, type Question } from "../parts/ask.ts";
import { checksField } from "../parts/fields.ts";
import { campaignWord } from "../parts/words.ts";

export interface ActorsAndAnswers {
  readonly actors: readonly FighterActor[];
  readonly answers: Answers;
}

function ownFighters(actors: readonly (Actor | null)[]): FighterActor[] {
  return [...new Set(actors)].filter(isFighter).filter(({ isOwner }) => isOwner);
}

function onMap(): FighterActor[] {
  return ownFighters((canvas?.scene ?? game.scenes.active)?.tokens.map(({ actor }) => actor) ?? []);
}

/** This user's characters on the map, or with none there, in the world. */
export function party(): FighterActor[] {
  const here = onMap().filter(({ type }) => type === "character");
  return here.length > 0 ? here : ownFighters(game.actors.filter(({ type }) => type === "character"));
}

/** The targeted tokens, or else the selected ones. */
export function targetedOrSelected(): FighterActor[] {
  const tokens = game.user.targets.size > 0 ? [...game.user.targets] : (canvas?.tokens?.controlled ?? []);
  return ownFighters(tokens.map(({ document }) => document.actor));
}

/** Asks a tool's question. With no `actor`, it also asks whom, and ticks the `usual` ones. */
export async function askWithActors(
  actor: FighterActor | null,
  usual: readonly FighterActor[],
  question: Question,
): Promise<ActorsAndAnswers | null> {
  if (actor) {
    const answers = await ask({ ...question, title: `${question.title}: ${fighterOf(actor).name}` });
    return answers && { actors: [actor], answers };
  }
  const everyone = ownFighters([...usual, ...party(), ...onMap()]);
  if (everyone.length === 0) throw new Refusal(say("Campaign.Refusal.NobodyHere"));
  const options = everyone.map((each) => ({ value: each.uuid, label: fighterOf(each).name }));
  const ticked = usual.map(({ uuid }) => uuid);
  const who = checksField("who", campaignWord("Who"), ticked, options);
  const answers = await ask({ ...question, fields: [...(question.fields ?? []), who] });
  if (!answers) return null;
  const actors = (answers.who as string[]).flatMap((uuid) => actorOf(uuid) ?? []);
  if (actors.length === 0) throw new Refusal(say("Campaign.Refusal.NobodyChosen"));
  return { actors, answers };
}
