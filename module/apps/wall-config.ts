/** Adds a Dominion checkbox to Foundry's wall configuration, whose own form saves it. */
import { DOMINION_FLAG, isDominion } from "../referee/world/room.ts";

function addCheckbox({ document: wall, id }: { document: WallDocument; id: string }, form: HTMLElement): void {
  // A part of the window may be drawn again without the rest.
  if (form.querySelector(`[name="${DOMINION_FLAG}"]`)) return;
  const make = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: object,
    ...children: Node[]
  ): HTMLElement => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const boxId = `${id}-dominion`;
  const box = make("input", { type: "checkbox", id: boxId, name: DOMINION_FLAG, checked: isDominion(wall) });
  const group = make(
    "div",
    { className: "form-group" },
    make("label", { htmlFor: boxId, textContent: game.i18n.localize("STRIKEWORKS.Room.Dominion.Name") }),
    make("div", { className: "form-fields" }, box),
    make("p", { className: "hint", textContent: game.i18n.localize("STRIKEWORKS.Room.Dominion.Hint") }),
  );
  const beside = form.querySelector('[name="move"]')?.closest(".form-group");
  if (beside) beside.after(group);
  else form.querySelector(".form-footer")?.before(group);
}

export function registerWallConfig(): void {
  Hooks.on("renderWallConfig", addCheckbox);
}
