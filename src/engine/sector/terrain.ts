import type { Biosphere, Location, Terrain } from "./location.ts";

const NATURAL_TERRAIN: Record<Biosphere, readonly Terrain[]> = {
  Barren: ["Desert", "Desert", "Desert", "Craters", "Craters", "Craters", "Hills", "Mountains", "Ice", "Ruins"],
  Microbial: ["Plains", "Plains", "Desert", "Desert", "Hills", "Hills", "Swamp", "Mountains", "Ice", "Ruins"],
  Flora: ["Plains", "Plains", "Forest", "Forest", "Forest", "Jungle", "Jungle", "Swamp", "Hills", "Urban"],
  Fauna: ["Plains", "Plains", "Plains", "Forest", "Forest", "Forest", "Hills", "Swamp", "Ruins", "Urban"],
  Megafauna: ["Plains", "Plains", "Forest", "Forest", "Jungle", "Jungle", "Jungle", "Swamp", "Mountains", "Ruins"],
};

const STATION_TERRAIN: readonly Terrain[] = [...Array<Terrain>(7).fill("Corridors"), "Urban", "Urban", "Ruins"];

/** The ten results for faces 1 to 10. Zones have no fixed terrain: it is rolled for each Encounter. */
export function terrainTable(location: Pick<Location, "class" | "biosphere" | "terrain">): Terrain[] {
  const natural = location.class === "Station" ? STATION_TERRAIN : NATURAL_TERRAIN[location.biosphere];
  return natural.map((terrain, face) => location.terrain[face] ?? terrain);
}
