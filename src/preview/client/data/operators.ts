import { deprecated } from "../core/faults.ts";
import { generation } from "../core/state.ts";
import { isPlainObject, type Data } from "../core/utils.ts";

export class ForcedDeletion {
  static create = (): ForcedDeletion => new ForcedDeletion();
}

export class ForcedReplacement {
  static create = (value: unknown): ForcedReplacement => new ForcedReplacement(value);

  value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

const mapEntries = (data: Data, change: (key: string, value: unknown) => [string, unknown]): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => change(key, value)));

/** Inside the table, both generations spell deletion and replacement as generation 13 does. */
export function toSpecialKeys(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    if (generation >= 14 && /^[-=]=/.test(key)) deprecated(`The key "${key}"`, "foundry.data.operators");
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlainObject(value) ? toSpecialKeys(value) : value];
  });
}

export function fromSpecialKeys(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    if (generation >= 14 && key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return [key, isPlainObject(value) ? fromSpecialKeys(value) : value];
  });
}
