import type { Scenario } from "../../engine/files/skirmish-file.ts";

let loading: Promise<Scenario[]> | undefined;

export function loadScenarios(): Promise<Scenario[]> {
  return (loading ??= fetch(foundry.utils.getRoute("systems/bmd/scenarios.json")).then((response) => response.json()));
}
