import { expect } from "vitest";
import language from "../../../lang/en/files.json" with { type: "json" };
import { FileRefusal } from "../../../src/engine/files/file-refusal.ts";

/** The faults that a reader refuses with, each as "line:column code". It also checks that each has words. */
export function faultsOf(read: () => unknown): string[] {
  try {
    read();
    return [];
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;
    for (const { cause } of error.faults.filter((fault) => fault.cause.code.startsWith("File."))) {
      const words = cause.code
        .split(".")
        .reduce((strings, key) => strings[key], language.BMD.Refusal as never) as string;
      for (const [, name] of words.matchAll(/\{(\w+)\}/g)) expect(cause.data).toHaveProperty(name!);
    }
    return error.faults.map(({ line, column, cause }) => `${line}:${column} ${cause.code.replace("File.", "")}`);
  }
}
