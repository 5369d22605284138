import { COLLECTIONS } from "../../shared/document-kinds.ts";
import type { Manifest } from "../../shared/protocol.ts";
import { SchemaField } from "../data/container-fields.ts";
import type { DataModel } from "../data/data-model.ts";
import { fault } from "./faults.ts";
import { expandObject, fetchJsonWithTimeout, getProperty, mergeObject, type Data } from "./utils.ts";

const CORE_WORDS = {
  DOCUMENT: {
    ...Object.fromEntries(Object.keys(COLLECTIONS).map((name) => [name, name.replaceAll(/\B(?=[A-Z])/g, " ")])),
    Create: "Create {type}",
    Delete: "Delete {type}",
    New: "New {type}",
    Update: "Update {type}",
  },
};

export class Localization {
  readonly lang = "en";
  translations: Data = {};
  /** The top-level keys of the system's own words. */
  #ownRoots: string[] = [];

  async load({ id, languages = [] }: Manifest): Promise<void> {
    for (const { path } of languages.filter(({ lang }) => lang === this.lang))
      mergeObject(this.translations, expandObject(await fetchJsonWithTimeout(`/systems/${id}/${path}`)) as Data);
    this.#ownRoots = Object.keys(this.translations);
    mergeObject(this.translations, CORE_WORDS, { overwrite: false });
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    if (typeof key !== "string") return key;
    if (this.has(key)) return getProperty(this.translations, key) as string;
    if (this.#ownRoots.some((root) => key.startsWith(`${root}.`))) fault(`There is no translation for "${key}".`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replaceAll(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) fault(`"${key}" was given no value for {${name}}.`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Gives fields the labels and hints found under `<prefix>.FIELDS`. */
  localizeDataModel({ schema, LOCALIZATION_PREFIXES }: typeof DataModel): void {
    const visit = (parent: SchemaField, path: string): void => {
      for (const [name, field] of parent.entries()) {
        for (const part of ["label", "hint"] as const)
          if (this.has(`${path}.${name}.${part}`)) field[part] = this.localize(`${path}.${name}.${part}`);
        if (field instanceof SchemaField) visit(field, `${path}.${name}`);
      }
    };
    for (const prefix of LOCALIZATION_PREFIXES) visit(schema, `${prefix}.FIELDS`);
  }
}
