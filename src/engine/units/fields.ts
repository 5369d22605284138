import * as z from "zod";
import { FORMAT } from "../limits.ts";

// Every stored field has an initial value, so that a blank document is valid and a damaged one can be repaired.

export const whole = (initial: number, min: number, max: number) => z.int().min(min).max(max).default(initial);
export const amount = (initial = 0) => whole(initial, 0, 1_000_000_000);
export const text = (initial = "") => z.string().default(initial);
export const flag = (initial = false) => z.boolean().default(initial);
export const list = <Element extends z.ZodType>(element: Element) => z.array(element).default(() => []);
export const format = () => whole(FORMAT, 1, 1000);

/** What was wrong with stored data and what replaced it, kept until someone has seen it. */
export const repairs = () => list(z.object({ path: text(), found: text(), used: text() }));
