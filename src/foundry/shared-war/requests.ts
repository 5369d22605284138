import * as z from "zod";
import { Refusal } from "../../engine/refusal.ts";
import { tableName } from "../../engine/shared-war/events.ts";
import { takeHosting } from "../../engine/shared-war/hosting.ts";
import { defineRequest } from "../actions/channel.ts";
import { requireReferee } from "../actions/request.ts";
import { appendToWar, warIn } from "../campaign/append.ts";

export const nameRequest = defineRequest({
  name: "name table",
  payload: z.object({ name: tableName }),
  handle({ name }, context) {
    requireReferee(context.sender);
    const home = warIn(context).sharing?.home;
    if (home !== undefined) throw new Refusal("Shared.named", { home });
    appendToWar(context, [{ type: "tableNamed", name }]);
    return { quiet: true };
  },
});

export const hostRequest = defineRequest({
  name: "host enemy",
  payload: z.object({}),
  handle(_payload, context) {
    requireReferee(context.sender);
    const war = warIn(context);
    if (war.sharing?.home === undefined) throw new Refusal("Shared.unnamed");
    appendToWar(context, takeHosting(war, war.sharing.home));
    return { quiet: true };
  },
});
