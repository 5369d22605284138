import * as z from "zod";
import { copyOf } from "../../engine/changes/changes.ts";
import { parseFaces } from "../../engine/dice/hand-dice.ts";
import { LIMITS } from "../../engine/limits.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { FigureRef } from "../../engine/volley/pending.ts";
import { defineRequest } from "../actions/channel.ts";
import type { Outcome } from "../actions/request.ts";
import { defineCard, type CardState, type CardType } from "../chat/card-types.ts";
import { disclose } from "../disclosure.ts";
import { threadOf } from "../ledger/ledger.ts";
import { t } from "../words.ts";
import { typedFaces } from "./fire-order.ts";
import { resolveVolley, stageAfter } from "./resolve.ts";
import { mayAllocate, STAGES, type VolleyData } from "./volley-data.ts";
import { volleyView } from "./volley-view.ts";

const allocateRequest = defineRequest({
  name: "allocate",
  payload: z.object({
    thread: z.string(),
    stage: z.enum(STAGES),
    picks: z.array(z.object({ group: z.string(), member: z.int() })).max(LIMITS.figuresInUnit),
    toughness: typedFaces,
    wound: typedFaces,
  }),
  once: ({ thread, stage }) => `${thread} ${stage}`,
  handle({ thread, stage, picks, toughness, wound }, context): Outcome {
    const records = threadOf(thread);
    const data = copyOf(volleyCard.dataIn(records));
    if (!records.at(-1)?.pending || data?.stage !== stage) throw new Refusal("NotWaiting");
    if (!mayAllocate(data, context.sender)) throw new Refusal("NotYourAllocation");
    if (stage === "attacker") data.precisePicks = picks;
    data.stage = stageAfter(data, stage);
    if (data.stage !== "done") return { thread, card: volleyCard(data), pending: true };
    const dice = resolveVolley(
      data,
      stage === "defender" ? picks : [],
      { toughness: parseFaces(toughness), wound: parseFaces(wound) },
      context,
    );
    return { thread, dice, card: volleyCard(data) };
  },
});

/** The figures that this user has clicked so far, by card and stage. */
const picked = new Map<string, FigureRef[]>();
const keyOf = ({ stage }: VolleyData, { thread }: CardState): string => `${thread} ${stage}`;
const picksOn = (data: VolleyData, state: CardState): FigureRef[] => picked.get(keyOf(data, state)) ?? [];

export const volleyCard: CardType<VolleyData> = defineCard<VolleyData>({
  type: "volley",
  title({ attackers, target, pending }, viewer) {
    const names = game.i18n.getListFormatter().format(attackers.map((attacker) => disclose(attacker, viewer).name));
    const key = `Volley.title.${pending.situation.mode}.${attackers.length > 1 ? "many" : "one"}`;
    return t(key, { attackers: names, target: disclose(target, viewer).name });
  },
  speaker: ({ attackers }) => attackers[0],
  awaits: mayAllocate,
  body: {
    template: "systems/bmd/templates/volley/card.hbs",
    context: (data, state) => volleyView(data, state, picksOn(data, state)),
  },
  actions: {
    pick(data, state, { dataset }) {
      const figure = { group: dataset.group ?? "", member: Number(dataset.member) };
      const picks = picksOn(data, state);
      const others = picks.filter(({ group, member }) => group !== figure.group || member !== figure.member);
      picked.set(keyOf(data, state), others.length < picks.length ? others : [...picks, figure]);
    },
    suggest: (data, state) => picked.delete(keyOf(data, state)),
    async accept(data, state, { dataset }, card) {
      // The button names its stage, so that a second click cannot accept the next one unseen.
      const stage = STAGES.find((known) => known === dataset.stage);
      const typed = (step: string): string => card.querySelector<HTMLInputElement>(`[data-key="${step}"]`)?.value ?? "";
      if (stage)
        await allocateRequest.ask({
          thread: state.thread,
          stage,
          picks: picksOn(data, state),
          toughness: typed("toughness"),
          wound: typed("wound"),
        });
    },
  },
});
