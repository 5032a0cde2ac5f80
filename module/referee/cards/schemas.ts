/** What a user may ask of the referee. Limits are far past any real need. */
import * as v from "valibot";
import { VISIBILITIES } from "../../platform/updates.ts";
import { LONGEST_REST } from "../../rules/campaign/care.ts";
import type { Modifier } from "../../rules/engine/log.ts";
import { SURPRISES } from "../../rules/engine/situation.ts";
import { COSTS, type Step } from "../../rules/model/action.ts";
import { finite, wholeNumber } from "../../rules/model/input.ts";
import { say, type Text } from "../../rules/model/text.ts";
import { ARCS } from "../../rules/space/grid.ts";
import { COVERS, VIEWS } from "../../rules/space/terrain.ts";

const word = v.pipe(v.string(), v.maxLength(200));
const amount = wholeNumber(-1000, 1000);
const harm = wholeNumber(0, 100_000);

const text: v.GenericSchema<Text> = v.union([
  word,
  v.object({ key: word, data: v.optional(v.record(word, v.union([v.number(), v.lazy(() => text)]))) }),
]);

/** A modifier's label is always marked as stated by the user, so that it cannot pass for one that the rules gave. */
const modifier = v.object({
  label: v.pipe(
    v.optional(text, ""),
    v.transform((label): Text =>
      label && typeof label === "string" ? say("Card.Stated", { label }) : say("Modifier.Stated"),
    ),
  ),
  value: amount,
});

const modifiers: v.GenericSchema<readonly v.InferInput<typeof modifier>[], Modifier[]> = v.pipe(
  v.array(modifier),
  v.maxLength(20),
);

const situation = v.partial(
  v.strictObject({
    distance: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100_000))),
    attackerArc: v.picklist(ARCS),
    targetArc: v.picklist(ARCS),
    close: v.boolean(),
    surprise: v.picklist(SURPRISES),
    cover: v.picklist(COVERS),
    view: v.picklist(VIEWS),
    viewBack: v.picklist(VIEWS),
    warded: v.boolean(),
    alliesAtTarget: wholeNumber(0, 100),
  }),
);

export const GM_ONLY = ["steps", "label", "override", "damage", "cost"] as const;

const IntentSchema = v.strictObject({
  actor: word,
  target: v.optional(v.nullable(word), null),
  /** Everyone whom it falls on, in place of `target`. The rules refuse more than it can take. */
  targets: v.optional(v.pipe(v.array(word), v.maxLength(1000))),
  /** Where its area is aimed, in feet from the map's corner. */
  at: v.optional(v.strictObject({ x: finite, y: finite })),
  weapon: v.optional(word),
  mode: v.optional(word),
  projectile: v.optional(word),
  action: v.optional(word),
  gear: v.optional(word),
  administer: v.optional(v.boolean()),
  /** Hours to rest, in place of a strike or an action. */
  rest: v.optional(wholeNumber(1, LONGEST_REST)),
  /** An attribute or skill to test, in place of a strike or an action. */
  check: v.optional(v.strictObject({ ability: word, against: v.optional(word), difficulty: v.optional(amount) })),
  aim: v.optional(word),
  modifiers: v.optional(modifiers),
  advantage: v.optional(wholeNumber(-10, 10)),
  situation: v.optional(situation),
  steps: v.optional(v.custom<readonly Step[]>(Array.isArray)),
  label: v.optional(text),
  override: v.optional(v.boolean()),
  damage: v.optional(harm),
  cost: v.optional(v.picklist(COSTS)),
});

export const DeclareSchema = v.strictObject({
  intent: IntentSchema,
  visibility: v.optional(v.picklist(VISIBILITIES), "public"),
});

const faces = v.pipe(v.array(v.number()), v.maxLength(2000));

export const CommandSchema = v.variant("command", [
  /** For a roll, leaving `answer` out has the referee roll it. */
  v.strictObject({ command: v.literal("answer"), card: word, key: word, answer: v.optional(v.union([word, faces])) }),
  /** The dice of several rows at once, by key. */
  v.strictObject({ command: v.literal("answerAll"), card: word, answers: v.record(word, faces) }),
  v.strictObject({ command: v.literal("drop"), card: word, row: word }),
  v.strictObject({ command: v.picklist(["apply", "cancel", "undo", "reopen", "finish"]), card: word }),
  v.strictObject({ command: v.literal("take"), card: word, offer: wholeNumber(0, 1000) }),
  v.strictObject({
    command: v.literal("correct"),
    card: word,
    modifier: amount,
    target: v.nullable(word),
    damage: v.nullable(harm),
    /** The target whose row alone is corrected. */
    row: v.optional(word),
  }),
]);

export type CardIntent = v.InferInput<typeof IntentSchema>;
export type DeclareRequest = v.InferOutput<typeof DeclareSchema>;
export type Command = v.InferOutput<typeof CommandSchema>;
