import { defineCard } from "../chat/card-types.ts";

/** What happened, as one side or the referee knows it. A long story has headlines. */
export interface Story {
  headlines: string[];
  lines: string[];
}

export interface Report {
  title: string;
  referee: Story;
  /** Each player reads the first that lists him. */
  sides: { users: string[]; story: Story }[];
}

export function storyFor({ referee, sides }: Report, { id, isGM }: User.Implementation): Story | undefined {
  return isGM ? referee : sides.find(({ users }) => users.includes(id ?? ""))?.story;
}

export const fightCard = defineCard<Report>({
  type: "fight",
  title: ({ title }) => title,
  body: { template: "systems/bmd/templates/fights/card.hbs", context: (report) => storyFor(report, game.user) ?? {} },
});
