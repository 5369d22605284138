import { house, published } from "./rule.ts";

export const ENCOUNTER_RULES = {
  factionTable: {
    perSecLevel: house(2, 0, 10),
    squad: house(7, 1, 120),
    platoon1: house(10, 1, 120),
    platoon2: house(13, 1, 120),
    platoon3: house(16, 1, 120),
    company: house(19, 1, 120),
    battalion: house(25, 1, 120),
  },
  civilianColumn: {
    workCrew: house(4, 1, 11),
    convoy: house(6, 1, 11),
    expedition: house(8, 1, 11),
    militia: house(10, 1, 11),
  },
  response: {
    poor: published(3, 2, 13),
    even: published(6, 2, 13),
    good: published(9, 2, 13),
    best: published(12, 2, 13),
    reports: house(6, 1, 11),
    warnedPenalty: house(2, 0, 10),
  },
  hunting: {
    finds: house(4, 1, 11),
  },
  wildlife: {
    species: house(3, 1, 10),
    packHp: house(14, 1, 100),
    greatPack: house(9, 1, 11),
  },
  setUp: {
    gap: house(16, 4, 60),
    closest: house(8, 4, 60),
    farthest: house(24, 4, 60),
    density: house(100, 0, 300),
  },
};
