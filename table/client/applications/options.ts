import { isPlainObject, type Data } from "../foundry/utils.ts";
import type { FormDataExtended } from "./form-data.ts";

export type Context = Data;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Context) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

/** https://foundryvtt.com/api/interfaces/foundry.applications.types.ApplicationConfiguration.html */
export interface ApplicationOptions {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
  [other: string]: unknown;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean };
  tab?: string | Record<string, string>;
  [other: string]: unknown;
}

export interface TabsConfiguration {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string; tooltip?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Merges one layer of options into another: plain objects merge, arrays concatenate, the rest is replaced. */
export function mergeOptions(target: Context, layer: object): Context {
  for (const [key, value] of Object.entries(layer as Context)) {
    const prior = target[key];
    if (Array.isArray(value)) target[key] = (Array.isArray(prior) ? prior : []).concat(value);
    else if (isPlainObject(value)) target[key] = mergeOptions(isPlainObject(prior) ? prior : {}, value);
    else target[key] = value;
  }
  return target;
}
