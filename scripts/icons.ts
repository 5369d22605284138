import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import type { Entry } from "../src/engine/stock/stock.ts";

const SYSTEM_URL = "systems/bmd/";
const GROUND = "#151b22";
const INK = "#f4f1e8";
const NEUTRAL = "#aab4bf";

interface Livery {
  color: string;
  shape: string;
}

/** The colours and shapes of styles/_tokens.scss, with each shape on a 10 by 10 grid. */
export const LIVERIES: Record<string, Livery> = {
  crusaders: { color: "#f0b542", shape: "M5 10L.5 6.2V0h9v6.2z" },
  independents: { color: "#a9cf7a", shape: "M5 0a5 5 0 1 0 .01 0z" },
  collaborators: { color: "#c9ab94", shape: "M0 0h10L5 10z" },
  yazimfa: { color: "#55c9c4", shape: "M5 0l5 5-5 5-5-5z" },
  dhross: { color: "#ff8f80", shape: "M.5.5h9v9h-9z" },
  vessamar: { color: "#86b4ff", shape: "M5 0l5 10H0z" },
  council: { color: "#c9a0f5", shape: "M2.5.5h5L10 5 7.5 9.5h-5L0 5z" },
  garm: { color: "#f59ac4", shape: "M0 0l5 3.5L10 0 8 10H2z" },
  abeceus: { color: "#9fb8cc", shape: "M3.5 0h3v3.5H10v3H6.5V10h-3V6.5H0v-3h3.5z" },
};

const GLYPHS = z
  .record(z.string(), z.strictObject({ fill: z.string().optional(), line: z.string().optional() }))
  .parse(parse(readFileSync(join(import.meta.dirname, "../packs/glyphs.yaml"), "utf8")));

export function iconUrl(faction: string, glyph: string): string {
  if (!GLYPHS[glyph]) throw new Error(`packs/glyphs.yaml has no "${glyph}"`);
  return `${SYSTEM_URL}assets/${faction.toLowerCase()}/${glyph}.svg`;
}

function badge({ color, shape }: Livery): string {
  return `<path d="M2 18V10a8 8 0 0 1 8-8h8v11a5 5 0 0 1-5 5z" fill="${color}"/>
<path d="${shape}" transform="translate(4.5 4.5)" fill="${GROUND}"/>`;
}

function drawIcon(url: string): string {
  const livery = LIVERIES[basename(dirname(url))];
  const { fill, line } = GLYPHS[basename(url, ".svg")]!;
  const inset = livery ? 14 : 11.2;
  // Foundry's canvas needs a stated size to make a texture from an SVG.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 64 64">
<rect x="2" y="2" width="60" height="60" rx="8" fill="${GROUND}" stroke="${livery?.color ?? NEUTRAL}" stroke-width="3"/>
${livery ? badge(livery) : ""}
<g transform="translate(${inset} ${inset}) scale(1.3)" stroke-linecap="round" stroke-linejoin="round">
${fill ? `<path d="${fill}" fill="${INK}" fill-rule="evenodd"/>` : ""}
${line ? `<path d="${line}" fill="none" stroke="${INK}" stroke-width="2"/>` : ""}
</g>
</svg>
`;
}

/** The stock's icons, and every glyph in a neutral frame for wildlife and for a referee's own entries. */
export async function writeIcons(systemDir: string, entries: Entry<unknown>[]): Promise<void> {
  const neutral = Object.keys(GLYPHS).map((glyph) => `${SYSTEM_URL}assets/${glyph}.svg`);
  for (const url of new Set([...entries.map(({ img }) => img), ...neutral])) {
    const path = join(systemDir, url.slice(SYSTEM_URL.length));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, drawIcon(url));
  }
}
