import { element, iconButton, setAttributes } from "../applications/dom.ts";
import { text } from "../applications/strings.ts";

export interface Panel {
  id: string;
  icon: string;
  element: HTMLElement;
  onShow?: () => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export class Sidebar {
  readonly element = element("aside", { id: "sidebar", "aria-label": text("Sidebar.Label") });
  readonly #tabs = new Map<Panel, HTMLElement>();

  constructor(panels: Panel[]) {
    const tabList = this.element.appendChild(element("div", { id: "sidebar-tabs", role: "tablist" }));
    panels.forEach((panel, index) => {
      const name = text(`Sidebar.${panel.id}`);
      const tab = iconButton(`fa-solid fa-${panel.icon}`, name, () => this.show(panel));
      setAttributes(tab, { role: "tab", "data-tab": panel.id, "aria-controls": panel.id });
      setAttributes(panel.element, { id: panel.id, class: "sidebar-tab", role: "tabpanel", "aria-label": name });
      tab.addEventListener("keydown", (event) => {
        const step = STEPS[event.key];
        const next = step && panels.at((index + step) % panels.length);
        if (!next) return;
        event.stopPropagation();
        this.show(next);
        this.#tabs.get(next)?.focus();
      });
      this.#tabs.set(panel, tabList.appendChild(tab));
      this.element.append(panel.element);
    });
  }

  show(chosen: Panel): void {
    for (const [panel, tab] of this.#tabs) {
      panel.element.hidden = panel !== chosen;
      setAttributes(tab, { "aria-selected": String(panel === chosen), tabindex: panel === chosen ? 0 : -1 });
    }
    this.#tabs.get(chosen)?.classList.remove("unread");
    chosen.onShow?.();
  }

  markUnread(panel: Panel): void {
    if (panel.element.hidden) this.#tabs.get(panel)?.classList.add("unread");
  }
}
