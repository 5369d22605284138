import * as z from "zod";
import { ZONES } from "../../../engine/operatives/body/regions.ts";
import { statusOf } from "../../../engine/operatives/health/status.ts";
import { itemWithId, moveItem } from "../../../engine/operatives/kit/loadout.ts";
import {
  handlingSeconds,
  patchSuit,
  raiseShield,
  recharge,
  reload,
  replacePlate,
  useGear,
} from "../../../engine/operatives/kit/supplies.ts";
import type { Operative } from "../../../engine/operatives/operative.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { defineRequest } from "../../actions/channel.ts";
import { ownedActor } from "../../actions/request.ts";
import { requireOutOfFight } from "../../fights/stored.ts";
import { figure } from "../wording.ts";
import { note, report } from "./notes.ts";

const payload = z.object({
  actor: z.string(),
  deed: z.enum(["reload", "draw", "raise", "lower", "recharge", "use", "replate", "patch", "dropPack", "takePack"]),
  item: z.string().default(""),
  zone: z.enum(ZONES).optional(),
});
export const KIT_DEEDS = payload.shape.deed;

function carryOut(operative: Operative, { deed, item: id, zone }: z.infer<typeof payload>): void {
  const { weapons, armor, gear } = operative;
  switch (deed) {
    case "reload":
      return reload(operative, itemWithId(weapons, id));
    case "draw":
      return moveItem(operative, itemWithId(weapons, id), "hands");
    case "raise":
    case "lower":
      return raiseShield(operative, itemWithId(armor, id), deed === "raise");
    case "recharge":
      return recharge(operative, itemWithId([...armor, ...gear], id));
    case "use":
      return useGear(operative, itemWithId(gear, id));
    case "patch":
      return patchSuit(operative, itemWithId(armor, id));
    case "replate": {
      const plate = itemWithId(armor, id).plates.find((fitted) => fitted.zone === zone);
      if (!plate) throw new Refusal("Operative.NotCarried");
      return replacePlate(operative, plate);
    }
    default:
      operative.packDropped = deed === "dropPack";
  }
}

/** What takes time or spends something. Merely sorting the kit is the owner's own edit. */
export const kitRequest = defineRequest({
  name: "operativeKit",
  payload,
  handle(order, { sender, transaction, rules }) {
    const actor = ownedActor(order.actor, sender);
    requireOutOfFight(actor, sender);
    const operative = transaction.system(actor, "operative");
    const { state } = statusOf(operative, rules);
    if (state !== "active" && !sender.isGM) throw new Refusal(`Operative.Bar.${state}`);
    const item =
      [...operative.weapons, ...operative.armor, ...operative.gear].find(({ id }) => id === order.item)?.name ?? "";
    carryOut(operative, order);
    const seconds = figure(handlingSeconds(operative, order.deed === "reload" ? "reload" : "swap", rules), 2);
    return report(actor, note(`kit.${order.deed}`, actor, { item, seconds }));
  },
});
