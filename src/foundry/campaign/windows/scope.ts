import type { Rules } from "../../../engine/rules/rules.ts";
import type { Sector } from "../../../engine/sector/sector.ts";
import type { WarView } from "../../../engine/war/discovery.ts";
import type { FormField } from "../../sheets/form-fields.ts";
import { t } from "../../words.ts";
import type { AtlasPage } from "../open.ts";

/** What the panels beside a map are drawn from. */
export interface Scope {
  rootId: string;
  view: WarView;
  page: AtlasPage;
  rules: Rules;
  /** The whole sector, while the referee is editing it. */
  edited: Sector | undefined;
  /** What the players know, when a referee is looking at a war under way. */
  known: ReadonlySet<string> | undefined;
  /** It is the world's sector, and not a draft. */
  isLive: boolean;
}

/** The eye that tells the players a fact, or takes it back. */
export function eyeFor({ known }: Scope, fact: string, subject: string) {
  return (
    known && {
      fact,
      key: fact.replace(/\W/g, "-"),
      isKnown: known.has(fact),
      label: t("Sector.playersKnow", { subject }),
    }
  );
}

export function factRow(scope: Scope, fact: string, label: string, value: string | number | undefined) {
  return {
    label,
    value: value ?? t("Sector.unknown"),
    isUnknown: value === undefined,
    eye: eyeFor(scope, fact, label),
  };
}

/** A box for text that no schema describes as typed, such as a hex. The path's first step names what it edits. */
export function textField(
  { rootId }: Scope,
  label: string,
  value: string,
  path: (string | { id: string })[],
): FormField {
  const steps = path.map((step) => (typeof step === "string" ? step : step.id));
  return {
    id: [rootId, ...steps].join("-").replace(/[^\w-]/g, "-"),
    path: JSON.stringify(path),
    label: t(`Sector.${label}`),
    value,
    isNumber: false,
    isFlag: false,
  };
}
