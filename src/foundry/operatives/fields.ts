import type * as z from "zod";
import type { Step } from "../../engine/changes/changes.ts";
import { formFields, type FormField } from "../sheets/form-fields.ts";
import { renderTemplate } from "../templates.ts";
import { say } from "./wording.ts";

/** As `formFields`, with the words of `BMD.Operative.Field`. */
export function operativeFields<Schema extends z.ZodObject, Key extends keyof z.infer<Schema> & string>(
  rootId: string,
  schema: Schema,
  data: Pick<z.infer<Schema>, Key>,
  keys: readonly Key[],
  at: Step[] = [],
): Record<Key, FormField> {
  return formFields(rootId, schema, data, keys, at, "Operative.Field");
}

export interface Question {
  name: string;
  value?: string | number;
  options?: { value: string; label: string }[];
}

export const optionsOf = (area: string, values: readonly string[]): { value: string; label: string }[] =>
  values.map((value) => ({ value, label: say(`${area}.${value}`) }));

/** Asks in a dialog whose words are under `BMD.Operative.Ask.<topic>`. Gives `undefined` when it is dismissed. */
export async function ask(topic: string, questions: Question[]): Promise<Record<string, string> | undefined> {
  const content = await renderTemplate("systems/bmd/templates/operatives/questions.hbs", {
    hint: say(`Ask.${topic}.hint`),
    questions: questions.map((question) => ({
      ...question,
      label: say(`Ask.${topic}.${question.name}`),
      isNumber: typeof question.value === "number",
    })),
  });
  const options = {
    window: { title: say(`Ask.${topic}.title`) },
    position: { width: 400 },
    classes: ["bmd"],
    content,
    ok: { label: say(`Ask.${topic}.ok`) },
  };
  const answers: unknown = await foundry.applications.api.DialogV2.input(options);
  return answers
    ? Object.fromEntries(Object.entries(answers).map(([name, value]) => [name, String(value ?? "")]))
    : undefined;
}
