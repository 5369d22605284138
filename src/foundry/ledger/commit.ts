import { postCard } from "../chat/post-card.ts";
import { markFinished, storeRecord, unfinishedRecords } from "./ledger.ts";
import type { ChangeRecord } from "./record.ts";
import { writeEdits } from "./write-edits.ts";

async function carryOut(record: ChangeRecord): Promise<void> {
  await writeEdits(record.edits);
  await postCard(record);
  await markFinished(record);
}

/** v13 has no transaction, so the record is stored first, and an interrupted commit can be finished from it. */
export async function commit(record: ChangeRecord): Promise<void> {
  await storeRecord(record);
  await carryOut(record);
}

export async function finishInterruptedCommits(): Promise<void> {
  for (const record of unfinishedRecords()) await carryOut(record);
}
