import { readFileSync } from "node:fs";
import { readLocationFile } from "../../../src/engine/files/location-file.ts";

const example = (name: string) => ({ ...readLocationFile(readFileSync(`examples/${name}.yaml`, "utf8")), id: name });

export const REDWOOD = example("redwood");
export const STERRATA = example("sterrata");
