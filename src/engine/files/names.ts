import { closest } from "fastest-levenshtein";

/** The game's abbreviations, and other words that people use for a key. */
const SYNONYMS = new Map(
  Object.entries({
    str: "strength",
    agi: "agility",
    tgh: "toughness",
    pre: "presence",
    int: "intellect",
    grt: "grit",
    acc: "accuracy",
    hitpoints: "hp",
    spd: "speed",
    prt: "protection",
    cov: "coverage",
    lth: "lethality",
    rng: "range",
    qty: "count",
    quantity: "count",
    armour: "armor",
    weapon: "weapons",
    keyword: "keywords",
    trait: "traits",
    class: "leaderclass",
    note: "notes",
    remarks: "notes",
    comment: "notes",
    comments: "notes",
    description: "notes",
  }),
);

/** What is left of a name without letter case, spaces, punctuation and abbreviation. */
export function nameKey(name: string): string {
  const key = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.-]+/g, "");
  return SYNONYMS.get(key) ?? key;
}

export function matchName<Name extends string>(name: string, known: readonly Name[]): Name | undefined {
  const key = nameKey(name);
  return known.find((candidate) => candidate === name) ?? known.find((candidate) => nameKey(candidate) === key);
}

export function nearestName(name: string, known: readonly string[]): string {
  const lowered = known.map((candidate) => candidate.toLowerCase());
  return known[lowered.indexOf(closest(quoted(name).toLowerCase(), lowered))] ?? "";
}

export function oneLine(text: string): string {
  return text
    .normalize()
    .replace(/[\s\p{Cc}\u200B]+/gu, " ")
    .trim();
}

/** Enough of someone's text to find it again, for a message. */
export function quoted(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
