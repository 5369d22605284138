import { copyOf } from "../../changes/changes.ts";
import { infamyLevel } from "../../forces/infamy.ts";
import type { Rules } from "../../rules/rules.ts";
import { entryNamed, type Entry } from "../../stock/stock.ts";
import { accuracyOf, gearValue, protectionOf } from "../../units/profile.ts";
import type { Group, Member } from "../../units/unit.ts";
import { TOP_LEVEL, type Experience } from "../character/talents.ts";
import { SHALLOW, woundSchema } from "../health/health.ts";
import { kitOf } from "../kit/load.ts";
import { operativeSchema, type Operative } from "../operative.ts";
import { issue, type OperativeStock } from "../stock.ts";

type Kit = Record<string, number>;

const within = (least: number, most: number, value: number): number =>
  Math.min(most, Math.max(least, Math.round(value)));
const gunsOf = ({ weapons }: Group): Group["weapons"] => weapons.filter(({ keywords }) => !keywords.assault);

/** The first keyword that its guns have picks the nearest weapon of this scale. */
const BY_KEYWORD = [
  ["incendiary", "Flamethrower"],
  ["blast", "Grenade launcher"],
  ["precise", "Marksman rifle"],
  ["heavy", "Machine gun"],
] as const;
const SIDEARM_INCHES = 8;

function gunFor(group: Group): string | undefined {
  const guns = gunsOf(group);
  if (guns.length === 0) return undefined;
  const special = BY_KEYWORD.find(([keyword]) => guns.some(({ keywords }) => keywords[keyword]));
  if (special) return special[1];
  if (guns.every(({ range }) => range <= SIDEARM_INCHES)) return "Submachine gun";
  return guns.some(({ name }) => /laser/i.test(name)) ? "Laser rifle" : "Battle rifle";
}

function armorFor(group: Group): Kit {
  const protection = protectionOf(group);
  // The weak could not walk in so much plate without a frame.
  if (protection >= 4) return { [group.scores.strength >= 3 ? "Assault armour" : "Powered armour"]: 1 };
  if (protection === 3) return { "Plate carrier": 1, "Visored helmet": 1 };
  return protection === 2 ? { "Concealed vest": 1, "Open helmet": 1 } : {};
}

function kitFor(group: Group, stock: OperativeStock): Kit {
  const gun = gunFor(group);
  const ammo = gun && entryNamed(stock.opWeapon, gun).system.ammo;
  const magazine = stock.opGear.find(({ system }) => system.use === "magazine" && system.ammo === ammo);
  const isMedic = gearValue(group, "medic") > 0;
  return {
    ...(gun && { [gun]: 1 }),
    ...(group.weapons.some(({ keywords }) => keywords.assault) && { [gun ? "Combat knife" : "Boarding axe"]: 1 }),
    ...armorFor(group),
    ...(magazine && { [magazine.name]: 3 }),
    ...(gearValue(group, "smoke") > 0 && { "Smoke grenade": 2 }),
    Bandage: isMedic ? 8 : 2,
    ...(isMedic && { Tourniquet: 3, Biogel: 2, "Pain stim": 2 }),
  };
}

function experienceOf(group: Group, rules: Rules): Experience {
  const level = group.role === "leader" ? infamyLevel(group.infamy, rules) : 0;
  if (level >= rules.raid.eliteFrom || group.traits.includes("fearless")) return "elite";
  if (level >= rules.raid.veteranFrom || group.traits.includes("zealous")) return "veteran";
  return group.scores.grit >= rules.terran.grit ? "trained" : "recruit";
}

/** An ordinary Terran comes out as the stock Soldier, and each point above or below him is a point here. */
function soldierFrom(group: Group, stock: OperativeStock, rules: Rules): Operative {
  const { scores, role } = group;
  const { terran } = rules;
  const scaled = (score: keyof typeof terran, base: number): number =>
    within(1, 8, base + scores[score] - terran[score]);
  const shooting = within(0, TOP_LEVEL, rules.raid.firearms + accuracyOf(group) - terran.accuracy);
  const operative = operativeSchema.parse({
    experience: experienceOf(group, rules),
    attributes: {
      strength: scaled("strength", 3),
      agility: scaled("agility", 3),
      endurance: scaled("toughness", 3),
      intelligence: scaled("intellect", 2),
      willpower: scaled("grit", 2),
    },
    skills: {
      firearms: shooting,
      heavyWeapons: shooting,
      tactics: role === "leader" ? 3 : role === "officer" ? 2 : 1,
      awareness: 1,
      throwing: 1,
      melee: gunFor(group) ? 1 : 3,
      stealth: gearValue(group, "stealth") > 0 ? 3 : 0,
      medicine: gearValue(group, "medic") > 0 ? 3 : 0,
      software: gearValue(group, "repair") > 0 ? 3 : 0,
      engineering: gearValue(group, "repair") > 0 ? 3 : 0,
    },
  });
  for (const [name, count] of Object.entries(kitFor(group, stock))) issue(operative, stock, name, count, rules);
  return operative;
}

/** A creature with no Intellect fights as the stock predator. */
const isBeast = ({ scores }: Group): boolean => scores.intellect === 0;

export function operativeFor(group: Group, member: Member, stock: OperativeStock, rules: Rules): Entry<Operative> {
  const look = entryNamed(
    stock.operatives,
    isBeast(group) ? "Alien predator" : group.role === "leader" ? "Veteran" : "Soldier",
  );
  const system = isBeast(group) ? copyOf(look.system) : soldierFrom(group, stock, rules);
  if (member.wounds > 0) {
    const id = `w${++system.health.woundsTaken}`;
    system.health.wounds.push(woundSchema.parse({ id, depth: SHALLOW, pain: 1, care: "dressed" }));
  }
  return { ...look, name: group.name, system };
}

/** A leader's own operative draws ammunition, plates and dressings for a new raid. He keeps all else that he has gained or suffered. */
export function resupply(operative: Operative, group: Group, stock: OperativeStock, rules: Rules): void {
  for (const weapon of operative.weapons) weapon.rounds = weapon.capacity;
  for (const item of operative.gear) item.charges = item.capacity;
  for (const { plates } of operative.armor) for (const plate of plates) plate.wear = 0;
  for (const [name, count] of Object.entries(kitFor(group, stock))) {
    const held = kitOf(operative).reduce((sum, item) => sum + (item.name === name ? item.count : 0), 0);
    issue(operative, stock, name, count - held, rules);
  }
  operative.stance = "standing";
}
