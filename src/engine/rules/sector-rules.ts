import { house, published } from "./rule.ts";

export const SECTOR_RULES = {
  security: {
    mediumFrom: published(3, 0, 11),
    highFrom: published(7, 0, 11),
  },
  encounterTable: {
    flora: published(1, 0, 10),
    fauna: published(1, 0, 10),
    megafauna: published(2, 0, 10),
    lowWild: published(2, 0, 10),
    mediumWild: published(1, 0, 10),
    highInfluence: published(1, 0, 10),
    population: published(3, 0, 10),
    garm: published(3, 0, 10),
  },
  evasion: {
    basic: published(5, 1, 20),
    evasive: published(3, 1, 20),
    rapid: published(7, 1, 20),
    best: published(2, 1, 10),
  },
  landing: {
    penaltyPerSecLevel: house(1, 0, 5),
    shotDownPerSecLevel: house(1, 0, 5),
  },
};
