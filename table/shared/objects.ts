// The object helpers of https://foundryvtt.com/api/modules/foundry.utils.html, shared by both ends.

export type Data = Record<string, unknown>;

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const PROTOTYPE_KEY = /^(==|-=)?__proto__$/;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The value if it is an object, or else an empty one. */
export function asData(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

/** The objects in a list; nothing if it is no list. */
export function asRecords(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isPlainObject) : [];
}

function isPrototypeKey(key: string): boolean {
  return key.endsWith("__proto__") && PROTOTYPE_KEY.test(key);
}

// Every write copies, expands and compares whole records, so those functions are plain loops.

export function mapValues(object: Data, convert: (value: unknown, key: string) => unknown): Data {
  const mapped: Data = {};
  for (const key of Object.keys(object)) if (!isPrototypeKey(key)) mapped[key] = convert(object[key], key);
  return mapped;
}

/** Copies arrays and plain objects; class instances are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlainObject(value) ? (mapValues(value, deepClone) as T) : value;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object !== null && path in object) return (object as Data)[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isPrototypeKey)) return false;
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) {
    const inner = target[key];
    if (typeof inner !== "object" || inner === null) target[key] = {};
    target = target[key] as Data;
  }
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

function expandValue(value: unknown): unknown {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

/** Turns dotted keys into nested objects, at every depth: a map keyed by UUID falls apart. */
export function expandObject(object: object): Data {
  const expanded: Data = {};
  for (const path of Object.keys(object)) {
    const value = expandValue((object as Data)[path]);
    if (path.includes(".")) setProperty(expanded, path, value);
    else if (!isPrototypeKey(path)) expanded[path] = value;
  }
  return expanded;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function sameValue(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((entry, index) => sameValue(entry, right[index]));
  }
  if (!isPlainObject(left) || !isPlainObject(right)) return false;
  for (const key in left) if (!sameValue(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
}

export function mergeObject(original: object, other: object = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = (inplace ? original : deepClone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other))) {
    const before = target[key];
    if (recursive && isPlainObject(before) && isPlainObject(value)) {
      mergeObject(before, value, { insertKeys: insertValues, insertValues, overwrite });
    } else if (Object.hasOwn(target, key) ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_LETTERS.charAt(byte % ID_LETTERS.length)).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
