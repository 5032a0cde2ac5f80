import { clamp, element, icon, setAttributes, setChildren } from "../applications/dom.ts";
import { label, text } from "../applications/strings.ts";
import { CONFIG } from "../foundry/config.ts";
import { game } from "../foundry/game.ts";
import type { Token } from "./canvas.ts";
import { displayed } from "./sight.ts";

const DISPOSITIONS: Record<number, string> = { [-1]: "hostile", 1: "friendly" };

function statusesOf(token: Token): { name: string; img: string }[] {
  const borne = [...CONFIG.statusEffects].filter(({ id }) => token.actor?.statuses.has(id));
  return borne.map(({ name, img }) => ({ name: label(name), img }));
}

function healthOf(token: Token): { value: number; max: number } | null {
  const bar = token.document.getBarAttribute("bar1");
  return bar?.max ? { value: bar.value, max: bar.max } : null;
}

/** A long name is cut short, but never in the number that tells one goblin from the next. */
function nameParts(name: string): HTMLElement[] {
  return name.split(/(?= \(?\d+\)?$)/).map((part) => element("span", {}, part));
}

/** One token as drawn on the map. Its element outlives redraws, so focus and double-clicks survive them. */
export class TokenPiece {
  readonly token: Token;
  readonly #portrait = element("img", { class: "portrait", alt: "", draggable: "false" });
  readonly #marks = element("span", { class: "marks" });
  readonly element = element("button", { type: "button", class: "token" }, this.#portrait, this.#marks);

  constructor(token: Token) {
    this.token = token;
  }

  place(x: number, y: number): void {
    this.element.style.translate = `${x}px ${y}px`;
  }

  draw(): void {
    const { token } = this;
    const { document } = token;
    const { width, height } = document.getSize();
    // A hex is longer one way than the other, but its token is still round.
    const side = Math.min(width, height);
    const statuses = statusesOf(token);
    const [nameShown, barShown] = [document.displayName, document.displayBars].map((mode) =>
      displayed(mode, token.isOwner, token.controlled),
    );
    const health = barShown && healthOf(token);
    // As in Foundry, the skull comes from the status, and never from the tracker's mark alone.
    const dead = token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "");
    const defeated = Boolean(document.combatant?.defeated || dead);
    const states = {
      targeted: token.isTargeted,
      defeated,
      concealed: document.hidden,
      acting: Boolean(game.combat?.started && game.combat.combatant?.token === document),
    };
    const spoken = [
      nameShown ? token.name : text("Token.Unnamed"),
      health && text("Token.Health", health),
      ...statuses.map(({ name }) => name),
      ...Object.entries(states).map(([state, holds]) => holds && text(`Token.${state}`)),
    ];
    setAttributes(this.element, {
      "data-token-id": token.id,
      "data-name": token.name,
      "data-disposition": DISPOSITIONS[document.disposition] ?? "neutral",
      "data-tooltip-text": spoken.filter(Boolean).join(" · "),
      "aria-label": spoken.filter(Boolean).join(", "),
      "aria-pressed": String(token.controlled),
      style: `width: ${side}px; height: ${side}px; margin: ${(height - side) / 2}px ${(width - side) / 2}px; --rotation: ${document.lockRotation ? 0 : document.rotation}deg`,
    });
    for (const [state, holds] of Object.entries(states)) this.element.classList.toggle(state, holds);
    this.place(document.x, document.y);
    if (this.#portrait.getAttribute("src") !== document.texture.src)
      setAttributes(this.#portrait, { src: document.texture.src });
    setChildren(
      this.#marks,
      element("span", { class: "statuses" }, ...statuses.map(({ img }) => element("img", { src: img, alt: "" }))),
      health &&
        element("span", { class: `health ${barShown}`, style: `--share: ${clamp(health.value / health.max, 0, 1)}` }),
      dead && icon("fa-solid fa-skull"),
      token.isTargeted && element("span", { class: "reticle" }),
      nameShown && element("span", { class: `nameplate ${nameShown}` }, ...nameParts(token.name)),
    );
  }
}
