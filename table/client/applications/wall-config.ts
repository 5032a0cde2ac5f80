import { WALL_DOOR_STATES, WALL_DOOR_TYPES } from "../../shared/permissions.ts";
import { WALL_DIRECTIONS, WALL_SENSE_TYPES, type WallDocument } from "../foundry/documents/wall.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { element, formGroup, icon, select } from "./dom.ts";
import { text } from "./strings.ts";

const { NONE, NORMAL } = WALL_SENSE_TYPES;

const FIELDS: Record<string, Record<string, number>>[] = [
  { door: WALL_DOOR_TYPES, ds: WALL_DOOR_STATES },
  { move: { NONE, NORMAL }, sight: WALL_SENSE_TYPES, light: WALL_SENSE_TYPES, dir: WALL_DIRECTIONS },
];

/** https://foundryvtt.com/api/classes/foundry.applications.sheets.WallConfig.html */
export class WallConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 400 },
    window: { icon: "fa-solid fa-trowel-bricks", contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return text("Room.Tools.Wall.Name");
  }

  override async _renderHTML(): Promise<Node[]> {
    const field = ([name, choices]: [string, Record<string, number>]): HTMLElement => {
      const words = name === "sight" || name === "light" || name === "move" ? "sense" : name;
      const options = Object.entries(choices).map(([key, value]): [string, string] => [
        String(value),
        text(`Room.Choices.${words}.${key}`),
      ]);
      return formGroup(text(`Room.Fields.${name}`), select({ name }, options, String(this.document._source[name])));
    };
    const save = element("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), text("Room.Save"));
    const thresholds = (["sight", "light"] as const).map((sense) => {
      const value = (this.document as WallDocument).threshold[sense];
      const input = element("input", { type: "number", name: `threshold.${sense}`, min: 0.1, step: "any", value });
      return formGroup(text(`Room.Near.${sense}`), input);
    });
    return [
      ...FIELDS.map((group) => element("fieldset", {}, ...Object.entries(group).map(field))),
      element("fieldset", {}, ...thresholds),
      element("footer", { class: "form-footer" }, save),
    ];
  }

  override _replaceHTML(result: Node[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }
}
