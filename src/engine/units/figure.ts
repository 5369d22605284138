import * as z from "zod";
import { profileSchema, type Profile } from "./profile.ts";
import { freshMembers, memberSchema, standingShape, unitSchema, type Group, type Unit } from "./unit.ts";

export const figureSchema = z.object({
  ...standingShape,
  ...profileSchema.shape,
  condition: memberSchema.prefault({}),
});

export type Figure = z.infer<typeof figureSchema>;

/** A copy of the profile alone, without the rest of a figure or group. */
export function profileOf(source: Profile): Profile {
  return profileSchema.parse(source);
}

export function groupOf(id: string, name: string, profile: Profile, count: number): Group {
  return { id, name, figure: "", ...profileOf(profile), members: freshMembers(count) };
}

/** A lone figure fights as a unit of one. */
export function figureAsUnit(name: string, figure: Figure): Unit {
  return unitSchema.parse({ ...figure, groups: [{ ...figure, id: "self", name, members: [figure.condition] }] });
}

/** The reverse of `figureAsUnit`. */
export function unitAsFigure(unit: Unit): Figure {
  const [group] = unit.groups;
  return figureSchema.parse({ ...unit, ...group, condition: group?.members[0] });
}
