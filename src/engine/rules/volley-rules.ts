import { house, published } from "./rule.ts";

export const VOLLEY_RULES = {
  test: {
    target: published(10, 2, 30),
    naturalFail: house(1, 0, 9),
    naturalPass: house(10, 2, 11),
  },
  attack: {
    assaultMultiplier: published(2, 1, 10),
    assaultRange: house(2, 0, 24),
    artilleryLeastRange: house(6, 0, 48),
    mightyShare: house(0.5, 0, 2),
    heavyWeaponsInSquad: house(2, 0, 100),
  },
  protection: {
    least: house(1, 1, 10),
    lightCover: house(1, 0, 10),
    heavyCover: house(2, 0, 10),
  },
  casualties: {
    hpPerFailure: published(1, 1, 10),
    woundBonus: house(4, -10, 10),
    halfStrength: published(0.5, 0, 1),
  },
  worth: {
    troop: house(1, 1, 100),
    specialist: house(2, 1, 100),
    officer: house(6, 1, 100),
    leader: house(10, 1, 100),
  },
  terran: {
    strength: house(3, 0, 20),
    agility: house(3, 0, 20),
    toughness: house(2, 0, 20),
    presence: house(3, 0, 20),
    intellect: house(3, 0, 20),
    grit: house(3, 0, 20),
    accuracy: house(6, 0, 20),
    hp: house(1, 1, 20),
    speed: house(6, 0, 48),
    protection: house(1, 1, 20),
  },
};
