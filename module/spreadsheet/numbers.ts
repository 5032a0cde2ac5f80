/** Numbers, measures and dice, as people and rulebooks write them. */
import { parseFormula, type Formula } from "../rules/model/formula.ts";
import { Refusal, say, type PhraseData } from "../rules/model/text.ts";
import { simplified } from "./names.ts";

const LONGEST_SHOWN = 40;
/** Such as `1,234` or `1.234`, which is over a thousand in some countries and a little over one in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** What a spreadsheet makes of `1-6` or `1/4`. */
const DATE =
  /^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[-. ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[- ]\d+)$/i;

const FOOT_IN_METRES = 0.3048;
const POUND_IN_KILOGRAMS = 0.45359237;

/** How many feet, pounds or coins each unit is. A gold piece is one coin. */
const UNITS = {
  ft: {
    "ft feet foot ' ’ ′": 1,
    "in inch inches \" '' ” ′′": 1 / 12,
    "yd yds yard yards": 3,
    "sq square squares": 5,
    "m meter meters metre metres": 1 / FOOT_IN_METRES,
    "cm centimeter centimeters centimetre centimetres": 0.01 / FOOT_IN_METRES,
    "mm millimeters millimetres": 0.001 / FOOT_IN_METRES,
  },
  lb: {
    "lb lbs pound pounds #": 1,
    "oz ounce ounces": 1 / 16,
    "kg kgs kilo kilos kilogram kilograms": 1 / POUND_IN_KILOGRAMS,
    "g gr gram grams": 0.001 / POUND_IN_KILOGRAMS,
  },
  coins: {
    "coin coins gp g gold goldpieces $ € £": 1,
    "pp platinum": 10,
    ep: 0.5,
    "sp silver": 0.1,
    "cp copper": 0.01,
  },
} as const;

/** The unit in which something is stored. */
export type Measure = keyof typeof UNITS;

/** The other units that the preview offers for a column. */
export const USUAL_UNITS: Readonly<Record<Measure, readonly string[]>> = {
  ft: ["in", "yd", "cm", "m"],
  lb: ["oz", "g", "kg"],
  coins: ["sp", "cp"],
};

export function refusal(problem: string, value: string, more: PhraseData = {}): Refusal {
  return new Refusal(say(`Spreadsheet.${problem}`, { value: value.slice(0, LONGEST_SHOWN), ...more }));
}

export function worthOf(unit: string, measure: Measure): number | undefined {
  const wanted = simplified(unit) || unit.trim();
  return Object.entries<number>(UNITS[measure]).find(([names]) => names.split(" ").includes(wanted))?.[1];
}

/** Plain digits and signs. The space keeps `1½` from becoming eleven halves. */
function plain(written: string): string {
  if (written.length > LONGEST_SHOWN) throw refusal("NotNumber", written);
  if (DATE.test(written) && !/\.\d{3}$/.test(written)) throw refusal("Date", written);
  return written
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replace(/^'/, "")
    .replace(/[‐-―−]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/^([+-])\s+/, "$1")
    .trim();
}

function numberIn(text: string, written: string, delimiter: string): number {
  const [, units = 0, above, below] = /^(?:(\d+)\s+)?(\d+)\/([1-9]\d*)$/.exec(text) ?? [];
  if (Number(above) < Number(below)) return Number(units) + Number(above) / Number(below);
  // Where commas part the cells, a point can only be a decimal point.
  if (AMBIGUOUS.test(text) && !(delimiter === "," && text.includes("."))) throw refusal("Ambiguous", written);
  const grouped = /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (grouped && !AMBIGUOUS.test(text)) return Number(`${grouped[1]?.replace(/[^\d-]/g, "")}.${grouped[3] ?? 0}`);
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) throw refusal("NotNumber", written);
  return Number(text.replace(",", ".")) + 0;
}

export function readNumber(written: string, delimiter: string): number {
  return numberIn(plain(written), written, delimiter);
}

/** A further 0 keeps a decimal from looking like thousands. */
export function writeNumber(value: number): string {
  return AMBIGUOUS.test(String(value)) ? `${value}0` : String(value);
}

/** Nobody measures a spear to a millionth of a foot. */
function converted(amount: number): number {
  return Number(amount.toFixed(Math.abs(amount) < 1 ? 4 : 2));
}

/** Reads `2 lb.`, `5'6"` or `$15`. A bare number is in the heading's unit. */
export function readMeasure(written: string, delimiter: string, measure: Measure, headingUnit: string): number {
  const text = plain(written)
    .replace(/^([$€£])\s*(.+)/, "$2$1")
    // A rulebook's `1,500 gp` is never one and a half.
    .replace(/^([1-9]\d{0,2}),(\d{3})(?=\s*[gscp]\.?p)/i, "$1$2");
  if (!/[^\d\s.,/+'’e-]|['’]\d{0,2}$/i.test(text)) {
    const [amount, worth] = [numberIn(text, written, delimiter), worthOf(headingUnit, measure) ?? 1];
    return worth === 1 ? amount : converted(amount * worth);
  }
  const parts = [...text.replace(/(['’′]\s*\d\d?)$/, '$1"').matchAll(/([\d.,][\d\s.,/]*)([^\d]*)/g)];
  if (parts[0]?.index !== Number(/^[+-]/.test(text))) throw refusal("NotNumber", written);
  const amounts = parts.map(([, digits = "", unit = ""]) => {
    // A dash between two measures makes a span, which is no sum.
    const worth = /[-/]/.test(unit) ? undefined : worthOf(unit, measure);
    if (worth === undefined)
      throw refusal("NotMeasure", written, { units: [measure, ...USUAL_UNITS[measure]].join(", ") });
    return numberIn(digits.trim(), written, delimiter) * worth;
  });
  return converted(amounts.reduce((sum, amount) => sum + amount) * (text.startsWith("-") ? -1 : 1));
}

const USUAL_DICE = [4, 6, 8, 10, 12, 20];

/** The dice of a span of damage: `1-6` is 1d6, `2-8` is 2d4 and `2-7` is 1d6+1. */
function diceFor(least: number, most: number): string {
  const sides = (dice: number): number => (most - least) / dice + 1;
  const dice = [least, 1, 2, 3, 4].find((count) => USUAL_DICE.includes(sides(count))) ?? 1;
  return `${dice}d${sides(dice)}${least < dice ? "" : "+"}${least - dice}`;
}

export function readDice(written: string): Formula {
  if (DATE.test(written)) throw refusal("Date", written);
  const [, least, most] = /^'?(\d{1,3})\s*[-‐-―−]\s*(\d{1,3})$/.exec(written) ?? [];
  return parseFormula(Number(least) < Number(most) ? diceFor(Number(least), Number(most)) : written.replace(/^'/, ""));
}
