import { house } from "./rule.ts";

export const BATTLE_RULES = {
  battle: {
    actions: house(2, 1, 5),
    surprisedActions: house(1, 0, 5),
    distance: house(24, 1, 1000),
    touch: house(2, 0, 24),
    flankAngle: house(60, 1, 180),
    breakShare: house(0.5, 0.01, 1),
    quietRounds: house(5, 1, 100),
    mostRounds: house(50, 1, 1000),
  },
  bands: { close: house(6, 0, 1000), medium: house(12, 0, 1000), long: house(24, 0, 1000) },
  ground: {
    roughAgility: house(5, 0, 20),
    badAirAccuracy: house(-1, -10, 0),
    badAirSpeed: house(-1, -10, 0),
    blindAccuracy: house(-2, -10, 0),
  },
  morale: {
    actionsOnPass: house(1, 0, 5),
    routMargin: house(5, 1, 30),
    routFailures: house(2, 1, 10),
    zealousBonus: house(2, 0, 10),
    rallyReach: house(6, 0, 100),
  },
  charge: { inches: house(3, 0, 24), lethality: house(1, 0, 10) },
  burning: { tests: house(2, 0, 20), douseBonus: house(3, -10, 10) },
  wreck: { escapeBonus: house(2, -10, 10), vehicleTests: house(1, 0, 10), shipTests: house(3, 0, 10) },
  kit: {
    treatments: house(3, 0, 99),
    smokeAccuracy: house(-2, -10, 0),
    scannerReach: house(6, 0, 100),
    bannerReach: house(6, 0, 100),
  },
  leadership: {
    reach: house(8, 0, 100),
    reachPerLevel: house(2, 0, 24),
    levelsPerStep: house(3, 1, 20),
    freeFromLevel: house(4, 1, 21),
  },
  hierophant: { levelsPerProtection: house(8, 1, 20) },
  warthane: { accuracy: house(1, 0, 10), lethality: house(1, 0, 10) },
  armacogitar: {
    channelled: house(1, 0, 100),
    seeingReach: house(3, 1, 20),
    strikeBonus: house(2, -10, 10),
    strikeHp: house(2, 0, 100),
  },
};
