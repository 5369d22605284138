import { cp, rm } from "node:fs/promises";
import { previewBundle } from "../../rollup.config.mjs";
import { writeBundle } from "./bundle.ts";
import { writeStyles } from "./styles.ts";

const PREVIEW_DIR = "dist/preview";

export async function build(): Promise<void> {
  await rm(PREVIEW_DIR, { recursive: true, force: true });
  await writeBundle(previewBundle(PREVIEW_DIR));
  await writeStyles("src/preview/client/styles/preview.scss", `${PREVIEW_DIR}/preview.css`);
  await cp("src/preview/client/index.html", `${PREVIEW_DIR}/index.html`);
}
