import type { Step } from "../../../engine/changes/changes.ts";
import { t } from "../../words.ts";
import type { Order } from "../orders/order.ts";

/** The words for a key under `BMD.FightUi.`. */
export const word = (key: string, data?: Record<string, string | number>): string => t(`FightUi.${key}`, data);

export interface Button {
  label: string;
  key: string;
  /** `point` asks for a place on the map first. */
  command: "order" | "point";
  order: string;
  why?: string | undefined;
}

export function buttonFor(label: string, order: Order, command: Button["command"] = "order"): Button {
  return { label, key: label, command, order: JSON.stringify(order) };
}

export type Option = readonly [value: unknown, label: string];

export const optionsOf = (area: string, values: readonly string[]): Option[] =>
  values.map((value) => [value, t(`${area}.${value}`)]);

/** A control whose value goes at `path`: in the order, which is then sent, or with no order in the user's picks. */
export function inputFor(
  key: string,
  path: Step[],
  value: unknown,
  order?: Order,
  options?: readonly Option[],
): object {
  return {
    label: word(`field.${key}`),
    key: `${key} ${order && "side" in order ? order.side : ""}`,
    command: order ? "order" : "pick",
    order: JSON.stringify(order),
    path: JSON.stringify(path),
    value,
    isFlag: typeof value === "boolean",
    options: options?.map(([each, label]) => ({ value: JSON.stringify(each), label, selected: each === value })),
  };
}

export function valueOfControl({ type, checked, value, valueAsNumber }: HTMLInputElement): unknown {
  if (type === "checkbox") return checked;
  return type === "number" ? valueAsNumber : JSON.parse(value);
}
