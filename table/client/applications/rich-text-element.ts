import { cleanHTML } from "./clean-html.ts";
import { element, iconButton, parseHTML } from "./dom.ts";
import { text } from "./strings.ts";

/** Foundry's toolbar lies inside the sheet, where the system's styles can reach it. */
function toolbar(): HTMLElement {
  const tools = ["bold", "italic"].map((style) => {
    const tool = iconButton(`fa-solid fa-${style}`, text(`Editor.${style}`), () => document.execCommand(style));
    // The text keeps the focus, and with it the selection.
    tool.addEventListener("mousedown", (event) => event.preventDefault());
    return element("li", {}, tool);
  });
  return element("menu", { class: "editor-menu" }, ...tools);
}

/**
 * `<prose-mirror>`, as a plain editable area.
 * https://foundryvtt.com/api/classes/foundry.applications.elements.HTMLProseMirrorElement.html
 */
export class RichTextElement extends HTMLElement {
  static formAssociated = true;
  value = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  connectedCallback(): void {
    if (this.#editor) return;
    this.value = this.getAttribute("value") ?? "";
    // The attribute only seeds the editor, so nothing may read the text back from it.
    this.removeAttribute("value");
    this.#editor = element("div", { class: "editor-content" }, ...this.childNodes);
    this.#editor.addEventListener("blur", () => this.#save());
    this.classList.add("editor", "prosemirror");
    this.append(this.#editor);
    if (!this.hasAttribute("toggled")) return this.#open();
    const toggle = iconButton("fa-solid fa-pen-to-square", text("Editor.Edit"), () => {
      this.#open();
      this.#editor?.focus();
    });
    toggle.classList.add("toggle");
    this.append(toggle);
  }

  formDisabledCallback(disabled: boolean): void {
    if (this.#editor?.role) this.#editor.contentEditable = String(!disabled);
  }

  #open(): void {
    if (!this.#editor) return;
    this.querySelector(".editor-menu")?.remove();
    this.prepend(toolbar());
    this.#editor.replaceChildren(parseHTML(cleanHTML(this.value)));
    this.#editor.contentEditable = String(!this.matches(":disabled"));
    this.#editor.role = "textbox";
    this.#editor.ariaMultiLine = "true";
    this.#editor.ariaLabel = text("Editor.Label");
  }

  #save(): void {
    if (!this.#editor?.isContentEditable || this.#editor.innerHTML === this.value) return;
    this.value = this.#editor.innerHTML;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
