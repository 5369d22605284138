import { applyChanges } from "../../shared/objects.ts";
import { fault } from "../core/faults.ts";
import { deepClone, expandObject, isEmpty, isPlainObject, objectsEqual, type Data } from "../core/utils.ts";
import type { DataModel } from "./data-model.ts";
import { toSpecialKeys } from "./operators.ts";

export interface ChangeOptions {
  dryRun?: boolean;
  recursive?: unknown;
  diff?: unknown;
}

function checkArraysAreWhole(source: Data, changes: Data, path = ""): void {
  for (const [key, value] of Object.entries(changes)) {
    if (!isPlainObject(value)) continue;
    const old = source[key];
    if (Array.isArray(old)) fault(`An update addresses an index of the array "${path}${key}". Send the whole array.`);
    else if (isPlainObject(old)) checkArraysAreWhole(old, value, `${path}${key}.`);
  }
}

/** The values that `forced` names count as changed even when they are the same. */
function changesBetween(before: Data, after: Data, forced?: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isPlainObject(old) && isPlainObject(value)) {
      const inner = changesBetween(old, value, forced?.[key] as Data | undefined);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (value !== undefined && (forced?.[key] !== undefined || !objectsEqual(old, value))) changes[key] = value;
  }
  return changes;
}

/** An update to an embedded collection adds to it and merges by id. */
function mergeById(stored: Data[], given: Data[]): Data[] {
  const merged = deepClone(stored);
  for (const entry of given) {
    const old = merged.find(({ _id }) => _id === entry._id);
    if (old) applyChanges(old, entry);
    else merged.push(entry);
  }
  return merged;
}

const withoutUndefined = (data: Data): Data =>
  Object.fromEntries(
    Object.entries(data)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, isPlainObject(value) ? withoutUndefined(value) : value]),
  );

/** What an update would really change, once it is cleaned. Throws if the result would be invalid. */
export function effectOf(model: DataModel, update: Data, { recursive, diff }: ChangeOptions = {}): Data {
  const Model = model.constructor as typeof DataModel;
  const changes = withoutUndefined(toSpecialKeys(expandObject(update)));
  checkArraysAreWhole(model._source, changes);
  const before = { ...model._source };
  for (const key of Object.keys(Model.hierarchy)) {
    if (!(key in changes)) before[key] = [];
    else if (recursive !== false) changes[key] = mergeById(before[key] as Data[], changes[key] as Data[]);
  }
  const after = deepClone(before);
  if (recursive === false) for (const key of Object.keys(changes)) delete after[key];
  Model.checkData(Model.cleanData(applyChanges(after, changes), { writing: true }));
  return changesBetween(before, after, diff === false ? changes : undefined);
}
