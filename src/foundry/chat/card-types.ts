import type { Mention, Viewer } from "../disclosure.ts";
import type { CardData, ChangeRecord } from "../ledger/record.ts";

export interface CardState {
  thread: string;
  undone: boolean;
  /** The roll mode hides the card from this user, who sees it only to make a decision. */
  concealed: boolean;
}

export interface CardDefinition<Data> {
  type: string;
  /** One line of plain text: the card's heading, and its row in the action log. */
  title(data: Data, viewer: Viewer): string;
  speaker?(data: Data): Mention | undefined;
  /** Drawn for each viewer. A card with no body is its title alone. */
  body?: { template: string; context(data: Data, state: CardState): object | Promise<object> };
  /** Whether the procedure waits for this user. */
  awaits?(data: Data, user: User.Implementation): boolean;
  /** By `data-card-action`. The card is drawn again afterwards. */
  actions?: Record<string, (data: Data, state: CardState, button: HTMLElement, card: HTMLElement) => unknown>;
}

export interface CardType<Data> {
  (data: Data): CardData;
  /** The newest data of this type in a thread. */
  dataIn(thread: readonly ChangeRecord[]): Data | undefined;
}

const definitions = new Map<string, CardDefinition<unknown>>();

/** Gives the function that makes a request's `card`. Define cards in a module that loads at start-up. */
export function defineCard<Data>(definition: CardDefinition<Data>): CardType<Data> {
  const { type } = definition;
  definitions.set(type, definition as CardDefinition<unknown>);
  return Object.assign((data: Data) => ({ type, data }), {
    dataIn: (thread: readonly ChangeRecord[]) =>
      thread.findLast(({ card }) => card?.type === type)?.card?.data as Data | undefined,
  });
}

export function latestCard(
  thread: readonly ChangeRecord[],
): { definition: CardDefinition<unknown>; data: unknown } | undefined {
  const card = thread.findLast((record) => record.card)?.card;
  const definition = card && definitions.get(card.type);
  return definition && { definition, data: card.data };
}
