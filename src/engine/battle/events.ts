export type EventType =
  | "round"
  | "initiative"
  | "turnEnded"
  | "moved"
  | "fired"
  | "assaulted"
  | "partingVolley"
  | "tookCover"
  | "moralePassed"
  | "moraleFailed"
  | "routed"
  | "rallied"
  | "rallyFailed"
  | "healed"
  | "repaired"
  | "smoke"
  | "revealed"
  | "foundNothing"
  | "marked"
  | "channelled"
  | "crushed"
  | "resisted"
  | "embarked"
  | "disembarked"
  | "spilled"
  | "withdrew"
  | "ignited"
  | "burned"
  | "doused"
  | "destroyed"
  | "broke"
  | "victory"
  | "draw";

/** Something that happened in a battle. Units and sides are given by index. */
export interface BattleEvent {
  type: EventType;
  who?: number;
  whom?: number;
  side?: number;
  /** A d10, and the face that it needed. */
  face?: number;
  need?: number;
  /** Inches, Damage, a round or a total, by type. */
  amount?: number;
  hp?: number;
  figures?: number;
}
