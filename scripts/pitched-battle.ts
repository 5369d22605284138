/** A skirmish file of two equal lines, 30 m apart, with a piece of cover for every four fighters. */
export function pitchedBattle(perSide: number): string {
  const front = perSide * 2;
  const bays = Array.from({ length: Math.ceil(perSide / 4) }, (_, bay) => [bay * 8 + 1, bay * 8 + 7]);
  const cover = bays.flatMap((y) => [14, 45].map((x) => ({ x: [x, x + 1], y, height: 1.15 })));
  const troops = { Soldier: 0.7, Veteran: 0.1, Gunner: 0.1, Medic: 0.1 };
  const side = (name: string, x: number, back: number) => ({
    name,
    fighters: Object.entries(troops).map(([use, share], rank) => ({
      use,
      count: Math.round(perSide * share),
      at: [x + back * rank, 1.5 + rank],
      to: [x + back * rank, front - 1.5],
    })),
  });
  const map = { width: 60, height: front + 8, cover };
  return JSON.stringify({ map, sides: [side("West", 13, -1), side("East", 47, 1)] });
}
