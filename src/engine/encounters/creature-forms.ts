import type { Atmosphere, Biosphere, Location } from "../sector/location.ts";
import type { Keywords } from "../units/equipment.ts";
import type { Scores, Trait } from "../units/profile.ts";

/** A way of making a living, and the body that goes with it. */
export interface Form {
  nouns: readonly string[];
  icon: string;
  habit: string;
  scores: Pick<Scores, "strength" | "agility" | "toughness" | "grit" | "accuracy" | "hp" | "speed" | "protection">;
  traits: readonly Trait[];
  weapon: { name: string; coverage: number; lethality: number; range?: number };
  resolve: number;
}

const GRAZER: Form = {
  nouns: ["strider", "browser", "hornback", "ox"],
  icon: "horned-head",
  habit: "A grazer that charges whatever comes near its young.",
  scores: { strength: 5, agility: 2, toughness: 3, grit: 2, accuracy: 3, hp: 2, speed: 8, protection: 2 },
  traits: ["charge"],
  weapon: { name: "Horns", coverage: 5, lethality: 3 },
  resolve: -2,
};

const HUNTER: Form = {
  nouns: ["hound", "courser", "jackal", "harrier"],
  icon: "wolf",
  habit: "It hunts in packs, and runs its prey down.",
  scores: { strength: 3, agility: 5, toughness: 2, grit: 3, accuracy: 5, hp: 1, speed: 10, protection: 1 },
  traits: ["skirmisher"],
  weapon: { name: "Fangs", coverage: 3, lethality: 3 },
  resolve: 0,
};

const STALKER: Form = {
  nouns: ["stalker", "lurker", "mantis", "prowler"],
  icon: "claws",
  habit: "It waits for hours, and strikes once.",
  scores: { strength: 5, agility: 6, toughness: 3, grit: 3, accuracy: 6, hp: 3, speed: 8, protection: 2 },
  traits: ["charge"],
  weapon: { name: "Scything claws", coverage: 6, lethality: 4 },
  resolve: -1,
};

const FLIER: Form = {
  nouns: ["kite", "skate", "swooper", "sailwing"],
  icon: "bat",
  habit: "It comes down in flocks on anything in the open.",
  scores: { strength: 1, agility: 7, toughness: 1, grit: 2, accuracy: 4, hp: 1, speed: 13, protection: 1 },
  traits: ["flying"],
  weapon: { name: "Talons", coverage: 3, lethality: 2 },
  resolve: -1,
};

const SPITTER: Form = {
  nouns: ["spitter", "toad", "bombardier", "sprayer"],
  icon: "drop",
  habit: "It holds its ground, and sprays what it cannot outrun.",
  scores: { strength: 2, agility: 2, toughness: 3, grit: 3, accuracy: 4, hp: 2, speed: 5, protection: 2 },
  traits: [],
  weapon: { name: "Spray gland", coverage: 5, lethality: 3, range: 8 },
  resolve: 0,
};

const TYRANT: Form = {
  nouns: ["tyrant", "drake", "leviathan", "ravager"],
  icon: "fangs",
  habit: "Nothing here has ever hunted it.",
  scores: { strength: 9, agility: 2, toughness: 5, grit: 6, accuracy: 7, hp: 8, speed: 8, protection: 3 },
  traits: ["fearless"],
  weapon: { name: "Great jaws", coverage: 12, lethality: 5 },
  resolve: 2,
};

const COLOSSUS: Form = {
  nouns: ["colossus", "thunderer", "hillback", "mammoth"],
  icon: "horned-head",
  habit: "A giant grazer that walks through whatever is in its way.",
  scores: { strength: 10, agility: 0, toughness: 5, grit: 5, accuracy: 4, hp: 6, speed: 6, protection: 3 },
  traits: ["charge"],
  weapon: { name: "Trampling feet", coverage: 10, lethality: 4 },
  resolve: -1,
};

const CREEPER: Form = {
  nouns: ["strangler", "creeper", "lashvine", "bramble"],
  icon: "spore",
  habit: "A plant that hauls itself toward warmth.",
  scores: { strength: 5, agility: 0, toughness: 4, grit: 5, accuracy: 5, hp: 3, speed: 3, protection: 2 },
  traits: ["fearless"],
  weapon: { name: "Thorn volley", coverage: 6, lethality: 3, range: 8 },
  resolve: 0,
};

const BLOOM: Form = {
  nouns: ["bloom", "mat", "slick", "ooze"],
  icon: "spore",
  habit: "A colony of microbes that digests seals and filters.",
  scores: { strength: 1, agility: 1, toughness: 4, grit: 4, accuracy: 4, hp: 2, speed: 4, protection: 1 },
  traits: ["fearless"],
  weapon: { name: "Spore cloud", coverage: 5, lethality: 2, range: 6 },
  resolve: 0,
};

const BORER: Form = {
  nouns: ["borer", "lithovore", "grinder", "slagworm"],
  icon: "fangs",
  habit: "It eats ore, and takes armour for a rich seam.",
  scores: { strength: 6, agility: 1, toughness: 4, grit: 4, accuracy: 4, hp: 3, speed: 6, protection: 3 },
  traits: [],
  weapon: { name: "Grinding maw", coverage: 6, lethality: 4 },
  resolve: 0,
};

const VERMIN: Form = {
  nouns: ["scuttler", "mite", "gnawer", "tick"],
  icon: "rat",
  habit: "It came with the cargo, and has bred in the dark ever since.",
  scores: { strength: 1, agility: 5, toughness: 1, grit: 2, accuracy: 4, hp: 1, speed: 9, protection: 1 },
  traits: ["skirmisher"],
  weapon: { name: "Mandibles", coverage: 2, lethality: 3 },
  resolve: -1,
};

export const FORMS: Record<Biosphere | "Station", readonly Form[]> = {
  Station: [VERMIN, BLOOM, STALKER],
  Barren: [BORER, VERMIN, BLOOM],
  Microbial: [BLOOM, BORER, SPITTER],
  Flora: [CREEPER, BLOOM, SPITTER, FLIER],
  Fauna: [GRAZER, HUNTER, STALKER, FLIER, SPITTER],
  Megafauna: [TYRANT, COLOSSUS, STALKER, HUNTER, FLIER],
};

/** What living in a place, or chance, has done to a form. */
export interface Adaptation {
  epithets: readonly string[];
  note: string;
  scores?: Partial<Scores>;
  lethality?: number;
  keywords?: Partial<Keywords>;
}

export const BY_GRAVITY: Record<Location["gravity"], Adaptation[]> = {
  Low: [
    {
      epithets: ["Stilt", "Spindle"],
      note: "Low gravity made it tall and frail.",
      scores: { toughness: -1, speed: 1 },
    },
  ],
  Balanced: [],
  High: [
    {
      epithets: ["Squat", "Anvil"],
      note: "High gravity made it low and massive.",
      scores: { toughness: 1, strength: 2 },
    },
  ],
};

export const BY_ATMOSPHERE: Record<Atmosphere, Adaptation[]> = {
  Breathable: [],
  Basic: [{ epithets: ["Lye", "Caustic"], note: "The alkaline air makes its wounds burn.", lethality: 1 }],
  Dense: [{ epithets: ["Fog", "Murk"], note: "It hunts by sound in the thick air.", scores: { accuracy: 1 } }],
  Thin: [{ epithets: ["Bellows", "Gaunt"], note: "Thin air gave it a great heart.", scores: { grit: 2 } }],
  Toxic: [{ epithets: ["Venom", "Blight"], note: "It gathers the air's poisons.", keywords: { piercing: 1 } }],
  Null: [{ epithets: ["Void", "Husk"], note: "Its shell is sealed against vacuum.", scores: { protection: 1 } }],
};

export const QUIRKS: readonly Adaptation[] = [
  { epithets: ["Plated", "Shale"], note: "It is crusted with mineral plates.", scores: { protection: 1, speed: -1 } },
  { epithets: ["Swift", "Dart"], note: "It is faster than it looks.", scores: { speed: 2 } },
  { epithets: ["Barbed", "Razor"], note: "Every edge of it is hooked.", lethality: 1 },
  { epithets: ["Dire", "Hoary"], note: "It is slow to notice that it is dead.", scores: { grit: 2 } },
  { epithets: ["Lantern", "Glass"], note: "Little escapes its senses.", scores: { accuracy: 1 } },
  { epithets: ["Pale", "Dun", "Banded", "Ashen"], note: "It is the commonest of its kind." },
];
