import { house, published } from "./rule.ts";

export const FORCE_RULES = {
  forceSize: {
    figuresInUnit: house(10, 1, 100),
    verySmallUpTo: house(3, 0, 1000),
    smallUpTo: house(6, 0, 1000),
    mediumUpTo: house(12, 0, 1000),
    largeUpTo: house(24, 0, 1000),
    verySmall: published(2, -10, 10),
    small: published(1, -10, 10),
    medium: house(0, -10, 10),
    large: house(-1, -10, 10),
    veryLarge: house(-2, -10, 10),
  },
  infamy: {
    levelStep: house(50, 1, 10_000),
    highestLevel: house(10, 1, 20),
    perEnemyHp: house(1, 0, 100),
    perSecLevel: house(100, 0, 10_000),
    perObjective: house(25, 0, 10_000),
  },
};
