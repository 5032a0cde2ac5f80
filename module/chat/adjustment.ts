import { localize } from "../platform/text.ts";
import { isAnswerTo } from "../rules/engine/drivers.ts";
import { total, type AdjustNeed } from "../rules/engine/needs.ts";
import { signed } from "../rules/model/formula.ts";
import { say } from "../rules/model/text.ts";

/** Dice are nudged on this seat alone; only the faces that are confirmed are sent. */
export function bindAdjustment(panel: HTMLElement, need: AdjustNeed): void {
  let faces = need.faces;
  const nudged = ({ dataset }: HTMLElement): number[] => {
    const index = Number(dataset.die);
    return faces.with(index, (faces[index] ?? 0) + Number(dataset.nudge));
  };
  const nudges = [...panel.querySelectorAll<HTMLElement>("[data-nudge]")];

  function show(): void {
    const moves = faces.map((face, index) => face - (need.faces[index] ?? 0));
    for (const [index, die] of panel.querySelectorAll<HTMLElement>(".sw-die").entries()) {
      const move = moves[index] ?? 0;
      die.textContent = String(faces[index]);
      die.dataset.moved = move ? signed(move) : "";
    }
    for (const button of nudges) button.ariaDisabled = String(!isAnswerTo(need, nudged(button)));
    const left = need.pips - total(moves.map(Math.abs));
    panel.querySelector("output")?.replaceChildren(localize(say("Card.Adjust.Left", { left, pips: need.pips })));
    panel.querySelector("[data-confirm]")?.setAttribute("data-faces", faces.join());
  }

  for (const button of nudges) {
    button.addEventListener("click", () => {
      if (isAnswerTo(need, nudged(button))) faces = nudged(button);
      show();
    });
  }
  show();
}
