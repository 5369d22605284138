import { CRAFT_REGIONS, type Ship } from "./ship.ts";

type Design = Pick<
  Ship,
  | "piloting"
  | "size"
  | "speed"
  | "fuelCapacity"
  | "fuelUse"
  | "supplyCapacity"
  | "beds"
  | "hold"
  | "penetration"
  | "energy"
  | "spread"
  | "magazine"
> & { protection: number };

const courier: Design = {
  piloting: "spacecraft",
  size: 3,
  speed: 40,
  fuelCapacity: 60,
  fuelUse: 2,
  supplyCapacity: 240,
  beds: 2,
  hold: 5000,
  penetration: 30,
  energy: 40,
  spread: 20,
  magazine: 40,
  protection: 20,
};
const rover: Design = {
  piloting: "groundVehicles",
  size: 0.8,
  speed: 20,
  fuelCapacity: 6,
  fuelUse: 1,
  supplyCapacity: 24,
  beds: 0,
  hold: 600,
  penetration: 17,
  energy: 8,
  spread: 30,
  magazine: 60,
  protection: 8,
};

export const DESIGNS = {
  courier,
  freighter: {
    ...courier,
    size: 6,
    speed: 20,
    fuelCapacity: 200,
    fuelUse: 5,
    supplyCapacity: 900,
    beds: 4,
    hold: 200_000,
  },
  gunboat: { ...courier, speed: 50, fuelUse: 4, beds: 1, hold: 1000, penetration: 45, energy: 60, protection: 28 },
  flyer: {
    ...rover,
    piloting: "atmosphericFlight",
    size: 1.5,
    speed: 60,
    fuelUse: 3,
    beds: 1,
    penetration: 26,
    energy: 16,
    protection: 10,
  },
  rover,
  armoredCar: { ...rover, size: 1, speed: 14, penetration: 30, energy: 16, magazine: 40, protection: 22 },
} satisfies Record<string, Design>;
export type DesignName = keyof typeof DESIGNS;

/** It becomes a new craft of this design, with full stores. Its crew, cargo, money and reputation stay. */
export function refit(ship: Ship, name: DesignName): void {
  const { protection, ...design }: Design = DESIGNS[name];
  const stores = {
    fuel: design.fuelCapacity,
    supplies: design.supplyCapacity,
    rounds: design.magazine,
    maintenance: 100,
  };
  Object.assign(ship, design, stores);
  for (const region of CRAFT_REGIONS) Object.assign(ship.regions[region], { protection, wear: 0, damage: 0 });
}
