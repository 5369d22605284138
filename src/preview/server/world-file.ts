import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { USER_ROLES } from "../shared/constants.ts";
import { COLLECTIONS, WORLD_DOCUMENTS } from "../shared/document-kinds.ts";
import { randomID } from "../shared/objects.ts";
import type { World } from "../shared/protocol.ts";
import { PreviewError, readJson } from "./read-json.ts";

const FORMAT = 1;
const SAVE_DELAY_MS = 200;

const fileSchema = z.object({
  format: z.literal(FORMAT),
  system: z.string(),
  world: z.record(z.string(), z.array(z.looseObject({ _id: z.string() }))),
});

const firstUsers = () => [
  { _id: randomID(), name: "Referee", role: USER_ROLES.GAMEMASTER, color: "#c9a227" },
  { _id: randomID(), name: "Player 1", role: USER_ROLES.PLAYER, color: "#3d8fd6" },
];

export interface WorldFile {
  world: World;
  saveSoon(): void;
  close(): void;
}

export function openWorld(folder: string, system: string, seed: Partial<World> = {}): WorldFile {
  const path = join(folder, "world.json");
  const stored = existsSync(path) ? readJson(path, fileSchema) : { system, world: structuredClone(seed) };
  if (stored.system !== system)
    throw new PreviewError(`${path} is a world for the system "${stored.system}", not "${system}".`);
  const world = stored.world as World;
  for (const name of WORLD_DOCUMENTS) world[COLLECTIONS[name]!] ??= [];
  if (world.users!.length === 0) world.users = firstUsers();

  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    mkdirSync(folder, { recursive: true });
    // Renaming last means that a crash leaves the old world whole.
    writeFileSync(`${path}.new`, JSON.stringify({ format: FORMAT, system, world }), { flush: true });
    renameSync(`${path}.new`, path);
  }
  if (!existsSync(path)) save();
  return {
    world,
    saveSoon: () => void (timer ??= setTimeout(save, SAVE_DELAY_MS)),
    close: () => timer && save(),
  };
}
