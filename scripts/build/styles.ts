import { writeFile } from "node:fs/promises";
import { compile } from "sass";

export async function writeStyles(source: string, target: string): Promise<void> {
  await writeFile(target, compile(source, { charset: false }).css);
}
