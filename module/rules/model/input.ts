import * as v from "valibot";
import { Refusal, say, type Text } from "./text.ts";

const LONGEST_QUOTED = 40;

export const finite = v.pipe(v.number(), v.finite());

export const slug = v.pipe(v.string(), v.regex(/^[A-Za-z][\w-]{0,59}$/, "Expected letters, digits and hyphens"));

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function badField(field: string, problem: string, forUsers: Text = problem): Refusal {
  return new Refusal(say("Refusal.Field", { field, problem: forUsers }), `${field}: ${problem}`);
}

const KINDS: Readonly<Record<string, string>> = {
  number: "Number",
  finite: "Number",
  integer: "Whole",
  string: "Text",
  boolean: "Flag",
  array: "List",
  object: "Record",
  loose_object: "Record",
  strict_object: "Record",
  record: "Record",
};

/** The validator's own messages are for programmers, and in no language file. */
function problemOf({ type, input, expected, received, requirement, message }: v.BaseIssue<unknown>): Text {
  if (input === undefined) return say("Input.Missing");
  if (expected === "never") return say("Input.Unknown");
  const data = { limit: typeof requirement === "number" ? requirement : "", given: received.slice(0, LONGEST_QUOTED) };
  if (type === "min_value") return say("Input.TooLow", data);
  if (type === "max_value") return say("Input.TooHigh", data);
  if (type === "min_length") return say("Input.TooFew", data);
  if (type === "max_length") return say(typeof input === "string" ? "Input.TooLong" : "Input.TooMany", data);
  if (["picklist", "literal", "variant"].includes(type))
    return say("Input.Choice", { ...data, choices: expected?.replace(/[()"]/g, "").split(" | ").join(", ") ?? "" });
  // A check's message is written by whoever wrote the check.
  return type === "check" || type === "regex" ? message : say(`Input.${KINDS[type] ?? "Unfit"}`, data);
}

/** Checks outside input against a schema, and names the field that is wrong. */
export function read<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, root = ""): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw badField([root, v.getDotPath(issue)].filter(Boolean).join(".") || "input", issue.message, problemOf(issue));
}
