import { localize, unisolated } from "../../../platform/text.ts";
import { bodyPlans, MOST_PIECES, rearmored } from "../../../rules/model/body-plans.ts";
import {
  BLEEDING_RISKS,
  bodyName,
  PART_ROLES,
  spotsOf,
  totalWeight,
  type BodyLocation,
  type BodyPart,
  type BodyPlan,
  type BodyZone,
} from "../../../rules/model/body.ts";
import {
  checkField,
  numberField,
  optionsOf,
  selectField,
  sorted,
  termOptions,
  textField,
  type Field,
  type Option,
} from "../../parts/fields.ts";
import { capitalized, editorWord, sheetWord } from "../../parts/words.ts";
import { draftOf, keyOf, type Block, type Button, type Form } from "../form.ts";

type Piece = BodyPlan | BodyZone | BodyPart | BodyLocation;

const WEIGHT = { min: 1, max: 1000 };

export function nameOf(piece: Piece): string {
  return localize(bodyName(piece));
}

function newId(): string {
  return `own${foundry.utils.randomID(8)}`;
}

function newLocation(): BodyLocation {
  return { id: newId(), name: editorWord("Body.New.location"), weight: 10, shock: 2, bleeding: "low" };
}

function newPart(): BodyPart {
  const name = editorWord("Body.New.part");
  return { id: newId(), name, role: "torso", side: "", weight: 1, grips: false, locations: [newLocation()] };
}

function newZone(): BodyZone {
  return { id: newId(), name: editorWord("Body.New.zone"), numbers: 1, parts: [newPart()] };
}

function label(name: string): string {
  return editorWord(`Body.Field.${name}`);
}

function nameField(form: Form, piece: Piece): Field {
  return form.bind(piece, textField("name", sheetWord("Field.name"), nameOf(piece)));
}

/** A plan's lists are typed as read-only, but the editor works on a copy that it may change. */
function editable<Entry>(list: readonly Entry[]): Entry[] {
  return list as Entry[];
}

function addButton<Entry extends Piece>(form: Form, list: readonly Entry[], kind: string, make: () => Entry): Button {
  return form.button(
    `${keyOf(list)}+`,
    editorWord(`Body.Add.${kind}`),
    "plus",
    () => editable(list).push(make()),
    list.length >= MOST_PIECES,
  );
}

/** A list may not be empty, so its only entry cannot be removed. */
function tools<Entry extends Piece>(form: Form, list: readonly Entry[], entry: Entry): Button[] {
  return form.listButtons(editable(list), entry, nameOf(entry)).map((tool) => ({ ...tool, disabled: list.length < 2 }));
}

function share(list: readonly { readonly weight: number }[], { weight }: { readonly weight: number }): number {
  return Math.round((100 * weight) / totalWeight(list));
}

/** The plans in the world, with the one being edited in the place of its saved self. */
interface OtherPlans {
  readonly plans: readonly BodyPlan[];
  /** The other plans' locations, by which a location can be armoured. */
  readonly locations: readonly Option[];
}

function armorField(form: Form, location: BodyLocation, { plans, locations }: OtherPlans): Field {
  const chosen = location.armoredAs ?? (locations.some(({ value }) => value === location.id) ? location.id : "");
  const gone =
    chosen && !locations.some(({ value }) => value === chosen)
      ? [{ value: chosen, label: sheetWord("Body.Gone") }]
      : [];
  const field = selectField("armoredAs", label("armor"), chosen, [
    { value: "", label: label("ownArmor") },
    ...locations,
    ...gone,
  ]);
  return form.bind(location, field, (id) => {
    Object.assign(location, { name: nameOf(location) }, rearmored(location, String(id), plans, newId()));
  });
}

function locationBlock(form: Form, part: BodyPart, location: BodyLocation, known: OtherPlans): Block {
  const weight = editorWord("Body.Weight", { percent: share(part.locations, location) });
  const risks = termOptions("Bleeding", BLEEDING_RISKS);
  return {
    key: keyOf(location),
    look: "row",
    title: capitalized(nameOf(location)),
    tools: tools(form, part.locations, location),
    fields: [
      nameField(form, location),
      form.bind(location, numberField("weight", weight, location.weight, WEIGHT)),
      form.bind(location, numberField("shock", label("shock"), location.shock, { max: 10 })),
      form.bind(location, selectField("bleeding", label("bleeding"), location.bleeding, risks)),
      armorField(form, location, known),
    ],
  };
}

function partBlock(form: Form, zone: BodyZone, part: BodyPart, known: OtherPlans): Block {
  const name = nameOf(part);
  const sides = optionsOf(["", "left", "right"], (side) => editorWord(`Body.Side.${side || "none"}`));
  const weight = editorWord("Body.Weight", { percent: share(zone.parts, part) });
  const copy = (): unknown =>
    editable(zone.parts).push({
      ...draftOf<BodyPart>(part),
      id: newId(),
      name: unisolated(sheetWord("Item.Copy", { name })),
    });
  return {
    key: keyOf(part),
    look: "panel",
    title: capitalized(name),
    tools: [
      form.button(
        `${keyOf(part)}:copy`,
        editorWord("Body.Copy", { name }),
        "clone",
        copy,
        zone.parts.length >= MOST_PIECES,
      ),
      ...tools(form, zone.parts, part),
    ],
    fields: [
      nameField(form, part),
      form.bind(part, numberField("weight", weight, part.weight, WEIGHT)),
      form.bind(part, selectField("role", label("role"), part.role, termOptions("Role", PART_ROLES))),
      form.bind(part, selectField("side", label("side"), part.side, sides)),
      form.bind(part, checkField("grips", label("grips"), part.grips)),
    ],
    blocks: part.locations.map((location) => locationBlock(form, part, location, known)),
    adders: [addButton(form, part.locations, "location", newLocation)],
  };
}

function otherPlansFor(plan: BodyPlan): OtherPlans {
  const others = bodyPlans().filter(({ id }) => id !== plan.id);
  const spots = others.flatMap(spotsOf).filter(({ location }) => !location.armoredAs);
  // Plans may name one location differently. The list is reversed so that the first name wins.
  const names = new Map(spots.toReversed().map(({ location }) => [location.id, nameOf(location)]));
  return { plans: [...others, plan], locations: sorted(optionsOf(names.keys(), (id) => names.get(id) ?? id)) };
}

/** A section for the plan's name, and one for each zone. */
export function planBlocks(form: Form, plan: BodyPlan): Block[] {
  const known = otherPlansFor(plan);
  let last = 0;
  const zones = plan.zones.map((zone): Block => {
    const first = last + 1;
    last += zone.numbers;
    return {
      key: keyOf(zone),
      look: "section",
      title: capitalized(nameOf(zone)),
      hint: editorWord(first === last ? "Body.Number" : "Body.Numbers", { first, last }),
      tools: tools(form, plan.zones, zone),
      fields: [
        nameField(form, zone),
        form.bind(zone, numberField("numbers", label("numbers"), zone.numbers, { min: 1, max: 50 })),
      ],
      blocks: zone.parts.map((part) => partBlock(form, zone, part, known)),
      adders: [addButton(form, zone.parts, "part", newPart)],
    };
  });
  const fields = [nameField(form, plan)];
  const adders = [addButton(form, plan.zones, "zone", newZone)];
  return [
    { key: keyOf(plan), look: "section", title: nameOf(plan), hint: editorWord("Body.How"), fields, adders },
    ...zones,
  ];
}
