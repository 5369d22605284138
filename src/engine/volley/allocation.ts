import type { Tier } from "./plan.ts";
import { suggestOrder, type Allocation, type Target } from "./targets.ts";

/** The order in which figures are saturated by Precise Damage, and by the rest. */
export interface Orders {
  precise: readonly Target[];
  ordinary: readonly Target[];
}

export function suggestOrders(targets: readonly Target[], tiers: readonly Tier[], allocation: Allocation): Orders {
  const first = tiers[0];
  return {
    precise: first?.precise ? suggestOrder(targets, first, allocation === "listed" ? "listed" : "attacker") : targets,
    ordinary: suggestOrder(targets, tiers[tiers.length - 1], allocation),
  };
}

/** A pool of Damage being poured over figures: first those of `opening`, then pass after pass of `order`. */
export class Pouring {
  readonly opening: readonly Target[];
  readonly order: readonly Target[];
  saturations: number;
  /** Damage that does not saturate the next figure. It joins the next tier, or is absorbed. */
  spare: number;

  constructor(opening: readonly Target[], order: readonly Target[], saturations = 0, spare = 0) {
    this.opening = opening;
    this.order = order;
    this.saturations = saturations;
    this.spare = spare;
  }

  static precise({ precise }: Orders): Pouring {
    return new Pouring(precise, precise);
  }

  /** Ordinary Damage finishes the pass that Precise Damage began, since an unsaturated figure always comes first. */
  static ordinary({ precise, ordinary }: Orders, preciseSaturations: number): Pouring {
    if (preciseSaturations === 0) return new Pouring(ordinary, ordinary);
    const saturated = new Set(precise.slice(0, preciseSaturations % precise.length));
    const unsaturated = ordinary.filter((target) => !saturated.has(target));
    return new Pouring(unsaturated, ordinary);
  }

  pour(damage: number, { protection }: Tier, tests?: Target[]): void {
    const { opening, order } = this;
    let { saturations, spare } = this;
    spare += damage;
    while (order.length > 0) {
      const past = saturations - opening.length;
      const target = past < 0 ? opening[saturations]! : order[past % order.length]!;
      const needed = protection[target.group]!;
      if (spare < needed) break;
      spare -= needed;
      saturations++;
      tests?.push(target);
    }
    this.saturations = saturations;
    this.spare = spare;
  }
}

export interface Allocated {
  /** A figure for each Toughness test, in the order of allocation. */
  tests: Target[];
  /** How many of them Precise Damage caused. They come first. */
  preciseTests: number;
  absorbed: number;
}

export function allocateDamage(damage: readonly number[], tiers: readonly Tier[], orders: Orders): Allocated {
  const tests: Target[] = [];
  let index = 0;
  let absorbed = 0;
  if (tiers[0]?.precise) {
    const precise = Pouring.precise(orders);
    for (; tiers[index]?.precise; index++) precise.pour(damage[index]!, tiers[index]!, tests);
    absorbed = precise.spare;
  }
  const preciseTests = tests.length;
  const ordinary = Pouring.ordinary(orders, preciseTests);
  for (; index < tiers.length; index++) ordinary.pour(damage[index]!, tiers[index]!, tests);
  return { tests, preciseTests, absorbed: absorbed + ordinary.spare };
}
