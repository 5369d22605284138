import { idFrom, seededDice, type Dice } from "../dice/dice.ts";
import type { Rules } from "../rules/rules.ts";
import type { Location } from "../sector/location.ts";
import { pick } from "../sector/pick.ts";
import type { Entry } from "../stock/stock.ts";
import { groupOf } from "../units/figure.ts";
import { profileSchema, SCORES, type Profile } from "../units/profile.ts";
import { unitSchema, type Unit } from "../units/unit.ts";
import { BY_ATMOSPHERE, BY_GRAVITY, FORMS, QUIRKS, type Adaptation, type Form } from "./creature-forms.ts";

const CLOSE_QUARTERS = 2;

type Habitat = Pick<Location, "class" | "biosphere" | "atmosphere" | "gravity">;

/** Wings need air to push on, and not too much weight to lift. */
function formsIn({ class: kind, biosphere, atmosphere, gravity }: Habitat): Form[] {
  const canFly = atmosphere !== "Null" && atmosphere !== "Thin" && gravity !== "High";
  return FORMS[kind === "Station" ? kind : biosphere].filter(({ traits }) => canFly || !traits.includes("flying"));
}

function profileFor({ scores, traits, weapon }: Form, adaptations: readonly Adaptation[]): Profile {
  const profile = profileSchema.parse({
    scores: { ...scores, presence: 1, intellect: 0 },
    traits,
    weapons: [{ range: CLOSE_QUARTERS, ...weapon, keywords: { assault: weapon.range === undefined } }],
    gear: [{ name: "Native to this air", effect: "breather" }],
  });
  const natural = profile.weapons[0]!;
  for (const adaptation of adaptations) {
    for (const score of SCORES) profile.scores[score] += adaptation.scores?.[score] ?? 0;
    natural.lethality += adaptation.lethality ?? 0;
    Object.assign(natural.keywords, adaptation.keywords);
  }
  return profile;
}

/** The Creature Creator: one pack of a new species. It prefers a form that the library lacks, and repeats no name. */
export function createCreature(habitat: Habitat, library: readonly string[], rules: Rules, dice: Dice): Entry<Unit> {
  const forms = formsIn(habitat);
  const unused = forms.filter(({ nouns }) => !nouns.some((noun) => library.some((name) => name.endsWith(noun))));
  const form = pick(unused.length > 0 ? unused : forms, dice);
  const adaptations = [...BY_GRAVITY[habitat.gravity], ...BY_ATMOSPHERE[habitat.atmosphere], pick(QUIRKS, dice)];
  const plainName = `${pick(pick(adaptations, dice).epithets, dice)} ${pick(form.nouns, dice)}`;
  let name = plainName;
  for (let kin = 2; library.includes(name); kin++) name = `${plainName} ${kin}`;

  const count = Math.max(1, Math.round(rules.wildlife.packHp / form.scores.hp));
  const system = unitSchema.parse({
    faction: "Wild",
    resolve: form.resolve,
    notes: [form.habit, ...adaptations.map(({ note }) => note)].join(" "),
    groups: [groupOf(idFrom(name), name, profileFor(form, adaptations), count)],
  });
  return { name, img: `systems/bmd/assets/${form.icon}.svg`, system };
}

/** What stocks an empty library. It follows from the Location's name, so every table finds the same animals there. */
export function nativeWildlife(location: Habitat & Pick<Location, "name">, rules: Rules): Entry<Unit>[] {
  const dice = seededDice(`wildlife ${location.name}`);
  const library: Entry<Unit>[] = [];
  while (library.length < rules.wildlife.species) {
    const names = library.map(({ name }) => name);
    library.push(createCreature(location, names, rules, dice));
  }
  return library;
}
