import * as z from "zod";
import { FORMAT } from "../limits.ts";
import { sectorSchema } from "../sector/sector.ts";
import { entrySchema } from "./events.ts";

export const WAR_FILE_KIND = "bmd war";

/** A whole war, as JSON: the sector as it was generated, and every entry since. */
export const warFileSchema = z.object({
  kind: z.literal(WAR_FILE_KIND),
  format: z.literal(FORMAT),
  sector: sectorSchema,
  entries: z.array(entrySchema),
});

export type WarFile = z.infer<typeof warFileSchema>;
