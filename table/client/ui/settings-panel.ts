import { confirmed } from "../applications/dialog.ts";
import { type Child, element, formGroup, icon, select } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { asText, label, text } from "../applications/strings.ts";
import { registeredTours } from "../applications/tour.ts";
import { resetWorld } from "../foundry/controls.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import type { MenuConfig, SettingConfig } from "../foundry/settings.ts";
import { remove } from "./directory-panel.ts";
import { onChanges, redraw } from "./redraw.ts";
import { seatAddress } from "./seats.ts";
import type { Panel } from "./sidebar.ts";
import { chooseTheme, currentTheme } from "./theme.ts";
import { command, iconCommand } from "./widgets.ts";

function onChange<Control extends HTMLElement>(control: Control, save: (control: Control) => unknown): Control {
  control.addEventListener("change", () => void Promise.resolve(save(control)).catch(notifyFailure));
  return control;
}

function settingControl(
  { namespace, key, choices, range, type }: SettingConfig,
  value: unknown,
): HTMLInputElement | HTMLSelectElement {
  const name = `${namespace}.${key}`;
  const listed = choices ?? (type as Pick<SettingConfig, "choices"> | undefined)?.choices;
  if (listed)
    return select(
      { name },
      Object.entries(listed).map(([choice, words]) => [choice, label(words)]),
      asText(value),
    );
  if (typeof value === "boolean") return element("input", { name, type: "checkbox", checked: value });
  return element("input", {
    name,
    type: typeof value === "number" ? "number" : "text",
    value: asText(value),
    ...range,
  });
}

function drawSetting(setting: SettingConfig): HTMLElement {
  const { namespace, key, name, hint } = setting;
  const value = game.settings.get(namespace, key);
  const control = onChange(settingControl(setting, value), async (changed) => {
    if (!changed.reportValidity()) return;
    const typed = typeof value === "number" ? Number(changed.value) : changed.value;
    await game.settings.set(namespace, key, typeof value === "boolean" ? changed.matches(":checked") : typed);
    if (setting.requiresReload && (await confirmed(text("Settings.Reload"), text("Settings.ConfirmReload"))))
      location.reload();
  });
  return formGroup(label(name ?? key), control, hint && label(hint));
}

function drawMenu(menu: MenuConfig): HTMLElement {
  const open = command("gear", label(menu.label ?? menu.name ?? ""), () => new menu.type().render({ force: true }));
  if (menu.icon) open.firstElementChild?.replaceWith(icon(menu.icon));
  return element("div", { class: "form-group" }, open, menu.hint && element("p", { class: "hint" }, label(menu.hint)));
}

/** Stands for Foundry's Tour Management. */
function drawTours(): HTMLElement[] {
  const listed = registeredTours.filter(
    ({ config }) => Boolean(config.display) && (game.user.isGM || !config.restricted),
  );
  const buttons = listed.map((tour) => command("person-hiking", label(tour.config.title), () => tour.start()));
  return buttons.length > 0 ? [element("h2", {}, text("Tour.List")), ...buttons] : [];
}

function drawSeats(): HTMLElement[] {
  const others = game.users.filter((user) => user !== game.user);
  return others.map(({ name }) =>
    element(
      "a",
      { class: "button", href: seatAddress(name), target: "_blank" },
      icon("fa-solid fa-chair"),
      text("Settings.SitAs", { name }),
    ),
  );
}

function drawSceneSwitch(): HTMLElement {
  const scenes = game.scenes.map(({ id, name }): [string, string] => [id, name]);
  const control = select(
    { name: "scene" },
    game.scenes.active ? scenes : [["", ""], ...scenes],
    game.scenes.active?.id,
  );
  const group = formGroup(
    text("Document.Scene"),
    onChange(control, ({ value }) => game.scenes.get(value)?.activate()),
  );
  const { active } = game.scenes;
  if (active)
    control.after(iconCommand("trash", text("Directory.Delete", { name: active.name }), () => remove(active)));
  return group;
}

async function reset(): Promise<void> {
  if (await confirmed(text("Settings.Reset"), text("Settings.ConfirmReset"))) await resetWorld();
}

function drawSettings(): Child[] {
  const { isGM } = game.user;
  const themes = ["light", "dark"].map((theme): [string, string] => [theme, text(`Settings.${theme}`)]);
  const settings = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (isGM || scope !== "world"),
  );
  const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
  return [
    element("h2", {}, game.system.title),
    ...settings.map(drawSetting),
    ...menus.map(drawMenu),
    ...drawTours(),
    element("h2", {}, text("Title")),
    formGroup(
      text("Settings.Theme"),
      onChange(select({ name: "theme" }, themes, currentTheme()), ({ value }) => chooseTheme(value)),
    ),
    isGM && drawSceneSwitch(),
    ...drawSeats(),
    isGM && command("rotate-left", text("Settings.Reset"), reset),
    element(
      "p",
      { class: "hint" },
      text("Settings.About", { version: game.system.version, generation: game.release.generation }),
    ),
  ];
}

export function settingsPanel(): Panel {
  const list = element("div", { class: "settings-list" });
  const panel = element("section", {}, list);
  const draw = (): void => {
    if (!panel.hidden) redraw(list, ...drawSettings());
  };
  onChanges(["Scene", "User", "Setting"], draw);
  Hooks.on("clientSettingChanged", draw);
  return { id: "settings", icon: "gears", element: panel, onShow: draw };
}
