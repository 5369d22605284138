/** A table, and what it should show. */
export interface Report {
  title: string;
  about: string;
  rows: (string | number)[][];
  aims: { aim: string; isMet: boolean }[];
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const allWithin = (values: number[], least: number, most: number): boolean =>
  values.every((value) => value >= least && value <= most);
