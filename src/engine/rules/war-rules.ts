import { house } from "./rule.ts";

export const WAR_RULES = {
  news: {
    forceRange: house(0, 0, 100),
    locationRange: house(1, 0, 100),
  },
};
