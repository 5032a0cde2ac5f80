import { ApplicationV2 } from "../applications/application.ts";
import { element, formGroup } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { label, text } from "../applications/strings.ts";
import { CONFIG } from "../foundry/config.ts";
import type { Token } from "./canvas.ts";
import { onChanges, redraw } from "./redraw.ts";
import { selection } from "./token-commands.ts";

/** A sign makes the number a change, and `=` before it makes it a value. */
const BAR_ENTRY = /^(=?)([+-]?)(\d+(?:\.\d+)?)$/;

/** A token's bar and statuses, in a window: https://foundryvtt.com/api/classes/foundry.applications.hud.TokenHUD.html */
class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = { id: "token-hud", classes: ["viewer"], position: { width: 340 } };

  readonly object: Token;

  constructor(object: Token) {
    super();
    this.object = object;
  }

  override get title(): string {
    return text("Token.Hud", { name: this.object.name });
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const statuses = element(
      "div",
      { class: "status-choices" },
      ...[...CONFIG.statusEffects].map(this.#drawStatus, this),
    );
    const column = (side: string, ...parts: HTMLElement[]): HTMLElement =>
      element("div", { class: `col ${side}` }, ...parts);
    return [column("left"), column("middle", ...this.#drawBar(), statuses), column("right")];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    redraw(content, ...parts);
  }

  #drawBar(): HTMLElement[] {
    const bar = this.object.document.getBarAttribute("bar1");
    if (!bar) return [];
    const input = element("input", { type: "text", value: bar.value, disabled: !bar.editable });
    input.addEventListener("change", () => {
      const [, exact, sign, digits] = BAR_ENTRY.exec(input.value.trim()) ?? [];
      input.value = String(bar.value);
      if (!digits) return;
      const isDelta = !exact && Boolean(sign);
      this.object.actor?.modifyTokenAttribute(bar.attribute, Number(`${sign}${digits}`), isDelta).catch(notifyFailure);
    });
    return [formGroup(text("Token.Bar", { max: bar.max }), input, text("Token.BarHint"))];
  }

  #drawStatus({ id, name }: { id: string; name: string }): HTMLElement {
    const { actor } = this.object;
    const box = element("input", { type: "checkbox", checked: actor?.statuses.has(id) });
    box.addEventListener(
      "change",
      () => void actor?.toggleStatusEffect(id, { active: box.checked }).catch(notifyFailure),
    );
    return element("label", { class: "checkbox" }, box, label(name));
  }
}

let hud: TokenHUD | undefined;

onChanges(["Scene", "Token", "Actor", "ActiveEffect"], () => {
  void (hud?.object.document.object ? hud.render() : hud?.close());
});

export async function openTokenHud(): Promise<void> {
  const [token] = selection();
  if (!token) return;
  await hud?.close();
  hud = new TokenHUD(token);
  await hud.render({ force: true });
}
