import * as v from "valibot";
import { Refusal, say } from "../../../rules/model/text.ts";
import { AmountSchema } from "../../../rules/vocabulary/parameters.ts";
import { checkField, numberField, selectField, textField, type Field, type Option } from "../../parts/fields.ts";
import { capitalized, editorWord, firstOf, spelledOut } from "../../parts/words.ts";
import { keyOf, put, type Block, type Draft, type Form } from "../form.ts";
import { ANY_NUMBER } from "./conditions.ts";
import { parameterWordList, quantityWordList } from "./word-lists.ts";

/** The parts of a valibot schema by which the form chooses a control. */
interface Shape {
  readonly type: string;
  readonly wrapped?: Shape;
  readonly item?: Shape;
  readonly options?: readonly unknown[];
}

interface Parameter {
  readonly step: Draft;
  readonly verb: string;
  readonly name: string;
  readonly label: string;
  readonly shape: Shape;
  readonly optional: boolean;
}

type Controls = Pick<Block, "fields" | "chips" | "blocks" | "adders">;

function bare(shape: Shape): Shape {
  return shape.wrapped ? bare(shape.wrapped) : shape;
}

export function parameterName(verb: string, name: string): string {
  return firstOf(`Editor.ParameterOf.${verb}.${name}`, `Editor.Parameter.${name}`) ?? capitalized(spelledOut(name));
}

function unset(): Option {
  return { value: "", label: editorWord("Action.Unset") };
}

function figure(draft: Draft, name: string, label: string, more: Partial<Field>): Field {
  const value = draft[name];
  return numberField(name, label, typeof value === "number" ? value : "", { ...ANY_NUMBER, ...more });
}

function formulaBlock(form: Form, { step, name, label }: Parameter, formula: Draft): Block {
  const quantities = [unset(), ...quantityWordList().options];
  const number = (key: string): Field =>
    form.bind(formula, figure(formula, key, editorWord(`Amount.${key}`), { optional: true }));
  const fact = (key: string): Field => {
    const chosen = typeof formula[key] === "string" ? formula[key] : "";
    const field = selectField(`${key}Fact`, editorWord(`Amount.${key}Fact`), chosen, quantities, { optional: true });
    return form.bind(formula, field, (value) => put(formula, key, value));
  };
  const key = keyOf(formula);
  return {
    key,
    look: "panel",
    title: label,
    hint: editorWord("Amount.Hint"),
    tools: [
      form.button(`${key}:plain`, editorWord("Amount.Plain", { label }), "rotate-left", () => put(step, name, 1)),
    ],
    fields: [fact("of"), ...["die", "times", "plus", "min"].map(number), fact("min"), number("max"), fact("max")],
  };
}

function amount(form: Form, parameter: Parameter): Controls {
  const { step, name, label, optional } = parameter;
  const value = step[name];
  if (typeof value === "object" && value !== null) return { blocks: [formulaBlock(form, parameter, value as Draft)] };
  const workOut = (): void => put(step, name, { die: 6 });
  return {
    fields: [form.bind(step, figure(step, name, label, { optional }))],
    adders: [form.button(`${keyOf(step)}.${name}:formula`, editorWord("Amount.WorkOut", { label }), "dice", workOut)],
  };
}

function wordControls(form: Form, { step, verb, name, label, shape, optional }: Parameter): Controls {
  const { options, open } = parameterWordList(verb, name, shape.options?.map(String));
  const value = String((step[name] as string | number | undefined) ?? "");
  if (open) return { fields: [form.bind(step, textField(name, label, value, { optional }))] };
  const field = selectField(name, label, value, optional || !value ? [unset(), ...options] : options, {
    optional: true,
  });
  const write = (chosen: unknown): void =>
    put(step, name, shape.options?.find((option) => String(option) === chosen) ?? chosen);
  return { fields: [form.bind(step, field, write)] };
}

function wordListControls(form: Form, { step, verb, name, label, shape, optional }: Parameter): Controls {
  const wordList = parameterWordList(verb, name, shape.item?.options?.map(String));
  const write = (values: string[]): void => put(step, name, optional && values.length === 0 ? null : values);
  return {
    chips: [form.chips(`${keyOf(step)}.${name}`, label, [step[name] ?? []].flat() as string[], wordList, write)],
  };
}

/** A module's parameter may have a shape for which there is no control. */
function json(form: Form, { step, name, label, optional }: Parameter): Controls {
  const field = textField(name, editorWord("Action.Json", { label }), JSON.stringify(step[name]) ?? "", { optional });
  const write = (written: unknown): void => {
    const parsed = v.safeParse(v.nullable(v.pipe(v.string(), v.parseJson())), written);
    if (!parsed.success) throw new Refusal(say("Editor.Action.NotJson", { label }));
    put(step, name, parsed.output);
  };
  return { fields: [form.bind(step, { ...field, wide: true }, write)] };
}

function flag(form: Form, { step, name, label, optional }: Parameter): Controls {
  const write = (ticked: unknown): void => put(step, name, optional && !ticked ? null : ticked);
  return { fields: [form.bind(step, checkField(name, label, step[name] === true), write)] };
}

function isWord(shape: Shape | undefined): boolean {
  return shape?.type === "string" || shape?.type === "picklist";
}

/** The controls for one parameter of a step, chosen by its schema. */
export function parameterControls(form: Form, step: Draft, name: string, schema: v.GenericSchema): Controls {
  const verb = String(step.do);
  const [shape, optional] = [bare(schema), v.is(schema, undefined)];
  const parameter = { step, verb, name, label: parameterName(verb, name), shape, optional };
  if (shape === AmountSchema) return amount(form, parameter);
  if (shape.type === "boolean") return flag(form, parameter);
  if (shape.type === "number") return { fields: [form.bind(step, figure(step, name, parameter.label, { optional }))] };
  if (isWord(shape)) return wordControls(form, parameter);
  return shape.type === "array" && isWord(shape.item) ? wordListControls(form, parameter) : json(form, parameter);
}

/** What a parameter starts as in a new step: nothing if it may be left out or must be chosen, or else its simplest value. */
export function firstValue(schema: v.GenericSchema): unknown {
  return [undefined, 1, false, []].find((value) => v.is(schema, value));
}
