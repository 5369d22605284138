import * as z from "zod";
import { assign } from "../../engine/operatives/ship/crew.ts";
import type { Craft } from "../../engine/operatives/ship/gunnery.ts";
import { buy, SERVICES } from "../../engine/operatives/ship/port.ts";
import { berthSchema, CRAFT_REGIONS, STATIONS, type Berth, type Ship } from "../../engine/operatives/ship/ship.ts";
import { DUTIES, newRound, performDuty, type Deed, type Duty } from "../../engine/operatives/ship/stations.ts";
import { setCourse } from "../../engine/operatives/ship/voyage.ts";
import { Refusal } from "../../engine/refusal.ts";
import { ownedActor, requireReferee, type Outcome, type RequestContext } from "../actions/request.ts";
import { noteCard, type Note } from "../chat/note-card.ts";
import { disclose, mentionOf } from "../disclosure.ts";
import { actorAt } from "../models/units.ts";
import { checkDice, checkNote, report } from "../operatives/requests/notes.ts";
import { figure, woundText } from "../operatives/wording.ts";
import { t } from "../words.ts";
import { allShips, craftOf } from "./craft.ts";

export const LONGEST_VOYAGE = 3650;
const duties = z.enum(Object.keys(DUTIES) as Duty[]);

const orderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("board"), actor: z.string() }),
  z.object({ kind: z.literal("leave"), berth: z.string() }),
  z.object({ kind: z.literal("assign"), berth: z.string(), station: z.enum(STATIONS) }),
  z.object({
    kind: z.literal("depart"),
    destination: z.string().trim().min(1).max(100),
    days: z.number().positive().max(LONGEST_VOYAGE),
  }),
  z.object({ kind: z.literal("buy"), service: z.enum(SERVICES), port: z.string() }),
  z.object({
    kind: z.literal("duty"),
    berth: z.string(),
    duty: duties,
    target: z.string(),
    region: z.enum(CRAFT_REGIONS),
  }),
  z.object({ kind: z.literal("round") }),
]);
type ShipOrder = z.infer<typeof orderSchema>;

export const standingAt = ({ reputation }: Ship, port: string): number =>
  reputation.find(({ id }) => id === port)?.standing ?? 0;

function berthIn({ ship }: Craft, id: string): Berth {
  const berth = ship.crew.find((each) => each.id === id);
  if (!berth) throw new Refusal("Gone");
  return berth;
}

function leave({ ship, crew }: Craft, berth: Berth): void {
  assign(ship, crew, berth, "passenger");
  ship.crew = ship.crew.filter((other) => other !== berth);
}

/** A person is aboard one craft at a time. */
function board(craft: Craft, uuid: string, { id, sender, transaction }: RequestContext): Actor.Implementation {
  const person = ownedActor(uuid, sender);
  if (person.type !== "operative" || person.pack) throw new Refusal("Ship.NotCrew");
  if (craft.crew.has(uuid)) throw new Refusal("Ship.Aboard", { name: person.name });
  for (const other of allShips().filter((actor) => craftOf(actor).crew.has(uuid))) {
    const left = craftOf(other, transaction);
    leave(
      left,
      left.ship.crew.find(({ actor }) => actor === uuid)!,
    );
  }
  const isFirst = craft.ship.crew.every(({ station }) => station !== "helm");
  craft.ship.crew.push(berthSchema.parse({ id, actor: uuid, station: isFirst ? "helm" : "passenger" }));
  return person;
}

function deedLines({ check, hit, range }: Deed): Note[] {
  if (check) return [checkNote(check)];
  if (range !== undefined) return [{ key: "Ship.Note.range", data: { metres: figure(range, 0) } }];
  if (!hit) return [{ key: "Ship.Note.miss" }];
  const data = { region: t(`Ship.Region.${hit.region}`), damage: hit.damage };
  return [
    { key: `Ship.Note.${hit.damage === 0 ? "held" : hit.isDisabled ? "disabled" : "holed"}`, data },
    ...hit.casualties
      .filter(({ actor }) => disclose(actorAt(actor), null).known)
      .map(({ actor, wound }) => ({
        key: "Ship.Note.casualty",
        data: { name: mentionOf(actorAt(actor)), wound: woundText(wound) },
      })),
  ];
}

function doDuty(
  craft: Craft,
  order: Extract<ShipOrder, { kind: "duty" }>,
  { transaction, rules, dice }: RequestContext,
): Outcome {
  const { duty, region } = order;
  const berth = berthIn(craft, order.berth);
  const operative = craft.crew.get(berth.actor);
  if (!operative) throw new Refusal("Gone");
  const other = order.target ? actorAt(order.target) : undefined;
  const target = other && craftOf(other, transaction);
  const deed = performDuty({ craft, hand: { berth, operative }, duty, target, region }, rules, dice);
  const data = {
    name: mentionOf(actorAt(craft.uuid)),
    target: other ? mentionOf(other) : "",
    region: t(`Ship.Region.${region}`),
  };
  return {
    card: noteCard({ key: `Ship.Note.${duty}`, data, lines: deedLines(deed) }),
    ...(deed.check && checkDice(deed.check)),
  };
}

export function carryOut(uuid: string, sent: unknown, context: RequestContext): Outcome {
  const { sender, transaction, rules } = context;
  const { data: order, error } = orderSchema.safeParse(sent);
  if (error) throw new Refusal("BadRequest", { path: error.issues[0]?.path.join(".") ?? "" });
  const actor = ownedActor(uuid, sender);
  const craft = craftOf(actor, transaction);
  const { ship, crew } = craft;
  const told = (data: Note["data"] = {}): Outcome =>
    report(actor, { key: `Ship.Note.${order.kind}`, data: { name: mentionOf(actor), ...data } });
  switch (order.kind) {
    case "board":
      return told({ who: mentionOf(board(craft, order.actor, context)) });
    case "leave":
      leave(craft, berthIn(craft, order.berth));
      return { ...told(), quiet: true };
    case "assign":
      assign(ship, crew, berthIn(craft, order.berth), order.station);
      return { ...told(), quiet: true };
    case "depart":
      setCourse(ship, crew, order.destination, order.days, rules);
      return told({ destination: order.destination, days: figure(order.days) });
    case "buy": {
      const { cost } = buy(ship, order.service, standingAt(ship, order.port), rules);
      return told({ service: t(`Ship.Service.${order.service}`), cost: figure(cost) });
    }
    case "duty":
      return doDuty(craft, order, context);
    case "round":
      requireReferee(sender);
      for (const each of new Set([actor, ...allShips()])) newRound(transaction.system(each, "ship"));
      return { card: noteCard({ key: "Ship.Note.round" }) };
  }
}
