export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays and plain objects, and shares anything else. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

/** Merges an update into stored data. `-=key` deletes a key, and `==key` replaces its value whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (name === "__proto__") continue;
    const old = key === name && Object.hasOwn(target, name) ? target[name] : undefined;
    if (key.startsWith("-=")) delete target[name];
    else if (isPlainObject(value)) target[name] = applyChanges(isPlainObject(old) ? old : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");
