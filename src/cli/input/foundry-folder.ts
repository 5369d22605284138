import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { BadInput } from "../bad-input.ts";

const WHERE_TO_LOOK = 'Foundry shows it as "User Data Path" in its configuration.';

function usualFolder(): string {
  const { env, platform } = process;
  if (platform === "win32") return join(env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "FoundryVTT");
  if (platform === "darwin") return join(homedir(), "Library", "Application Support", "FoundryVTT");
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "FoundryVTT");
}

/** When its data has been moved, Foundry leaves the new path in the usual folder. */
function movedFrom(folder: string): string | undefined {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  try {
    const { dataPath }: { dataPath?: unknown } = JSON.parse(readFileSync(file, "utf8"));
    return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : undefined;
  } catch {
    throw new BadInput(`${file}: This cannot be read, so name the data folder: bmd install FOLDER. ${WHERE_TO_LOOK}`);
  }
}

export function findDataFolder(): string {
  const usual = usualFolder();
  const folder = process.env.FOUNDRY_VTT_DATA_PATH || movedFrom(usual) || usual;
  if (existsSync(folder)) return folder;
  throw new BadInput(`Found no Foundry data folder at ${folder}. Name yours: bmd install FOLDER. ${WHERE_TO_LOOK}`);
}

/** Takes the user data folder, its Data folder or Data/systems, since people call each of them "the data folder". */
export function systemsFolderIn(given: string): string {
  const folder = resolve(given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new BadInput(`${given}: There is no such folder.`);

  const names = readdirSync(folder);
  if (names.includes("Data") || names.includes("Config")) return join(folder, "Data", "systems");
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return folder;
  if (basename(folder) === "Data" || names.includes("systems")) return join(folder, "systems");
  // A server's data folder is empty until Foundry first starts.
  if (names.length === 0) return join(folder, "Data", "systems");
  throw new BadInput(`${given}: This is not a Foundry data folder, as it has no Data folder. ${WHERE_TO_LOOK}`);
}
