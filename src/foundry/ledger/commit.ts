import { postCard } from "../chat/post-card.ts";
import { findRecord, markFinished, storeRecord, unfinishedRecords } from "./ledger.ts";
import type { ChangeRecord } from "./record.ts";
import { writeEdits } from "./write-edits.ts";

async function carryOut(record: ChangeRecord): Promise<void> {
  await writeEdits(record.edits);
  await postCard(record);
  await markFinished(record);
}

/** v13 has no transaction, so the record is stored first, and an interrupted commit can be finished from it. */
export async function commit(record: ChangeRecord): Promise<void> {
  try {
    await storeRecord(record);
  } catch (error) {
    // A referee with two tabs open handles each request in both, and the other tab has won.
    if (findRecord(record.id)) return;
    throw error;
  }
  await carryOut(record);
}

export async function finishInterruptedCommits(): Promise<void> {
  for (const record of unfinishedRecords()) await carryOut(record);
}
