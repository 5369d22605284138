import { Refusal } from "../refusal.ts";

/** Counted from 1. In a spreadsheet, the line is the row and the column is the cell. */
export interface Place {
  line: number;
  column: number;
}

export interface Fault extends Place {
  cause: Refusal;
}

/** A file that was not read. It carries the words of its first fault, and lists every fault that was found. */
export class FileRefusal extends Refusal {
  readonly faults: readonly Fault[];

  constructor(first: Fault, others: readonly Fault[] = []) {
    super(first.cause.code, first.cause.data);
    this.faults = [first, ...others];
  }
}

export function refusalAt(place: Place, code: string, data: Refusal["data"] = {}): FileRefusal {
  return new FileRefusal({ ...place, cause: new Refusal(`File.${code}`, data) });
}

/** Reads every part, and then refuses with the faults of all of them. */
export function readAll<Part>(parts: Iterable<Part>, read: (part: Part) => void): void {
  const faults: Fault[] = [];
  for (const part of parts) {
    try {
      read(part);
    } catch (error) {
      if (!(error instanceof FileRefusal)) throw error;
      faults.push(...error.faults);
    }
  }
  if (faults[0]) throw new FileRefusal(faults[0], faults.slice(1));
}
