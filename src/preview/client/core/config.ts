import type { DataModel } from "../data/data-model.ts";
import { Roll } from "../dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, type RollTerm } from "../dice/terms.ts";
import * as documentClasses from "../documents/classes.ts";
import type { ClientDocument } from "../documents/document.ts";
import { CONFIG, generation } from "./state.ts";
import { mergeObject, type Data } from "./utils.ts";

interface DocumentConfig extends Data {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
}

type TermClass = new (data: Data) => RollTerm;

const modes = (...names: [string, string][]) => Object.fromEntries(names.map(([mode, label]) => [mode, { label }]));

const general = () => ({
  Dice: {
    rolls: [Roll],
    terms: { d: Die } as Record<string, TermClass>,
    termTypes: { DiceTerm, NumericTerm, OperatorTerm } as Record<string, TermClass>,
    randomUniform: (): number => Math.random(),
    ...(generation < 14 && {
      rollModes: modes(["publicroll", "Public"], ["gmroll", "Private"], ["blindroll", "Blind"], ["selfroll", "Self"]),
    }),
  },
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }] as (Data & { id: string; name: string })[],
  specialStatusEffects: { DEFEATED: "dead" },
  TextEditor: { enrichers: [] },
  queries: {},
  debug: {},
});

export type Config = ReturnType<typeof general> & {
  Combat: DocumentConfig & { initiative: { formula: string | null } };
} & Record<string, DocumentConfig>;

export function fillConfig(screenConfig: object): void {
  for (const documentClass of Object.values(documentClasses))
    CONFIG[documentClass.documentName] = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} };
  CONFIG.Actor!.trackableAttributes = {};
  CONFIG.Combat.initiative = { formula: null };
  mergeObject(Object.assign(CONFIG, general()), screenConfig);
}

export const getDocumentClass = (documentName: string) => CONFIG[documentName]?.documentClass;
