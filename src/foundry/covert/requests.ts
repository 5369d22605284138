import * as z from "zod";
import { beginOperation, callOffOperation } from "../../engine/covert/operations.ts";
import { buyWithIntel, PURCHASES } from "../../engine/covert/purchases.ts";
import { endOperation } from "../../engine/covert/results.ts";
import { OPERATION_KINDS } from "../../engine/covert/state.ts";
import { defineRequest } from "../actions/channel.ts";
import { requireReferee } from "../actions/request.ts";
import { enactFor, ofForce, once } from "./force-request.ts";

const onLocation = ofForce.extend({ location: z.string() });

export const buyRequest = defineRequest({
  name: "covert.buy",
  payload: onLocation.extend({ purchase: z.enum(PURCHASES) }),
  once,
  handle: ({ force, location, purchase }, context) =>
    enactFor(context, "intel", force, (draft) => buyWithIntel(draft, force, location, purchase)),
});

export const operationRequest = defineRequest({
  name: "covert.begin",
  payload: onLocation.extend({ kind: z.enum(OPERATION_KINDS), preparation: z.int().min(0) }),
  once,
  handle: (order, context) =>
    enactFor(context, "operation", order.force, (draft, crew) => beginOperation(draft, order, crew)),
});

export const callOffRequest = defineRequest({
  name: "covert.callOff",
  payload: ofForce,
  once,
  handle: ({ force }, context) => enactFor(context, "operation", force, (draft) => callOffOperation(draft, force)),
});

/** The referee may have an operation rolled before its day. */
export const hastenRequest = defineRequest({
  name: "covert.hasten",
  payload: ofForce,
  once,
  handle({ force }, context) {
    requireReferee(context.sender);
    return enactFor(context, "operation", force, (draft) => endOperation(draft, force, context.dice));
  },
});
