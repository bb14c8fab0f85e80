/** Edits that have yet to be saved are kept in this browser, by the address of their editor. */

import type { Work } from "../server/wire";
import { recall, recallAll, remember } from "../ui/stored";

const PREFIX = "starhex.draft ";
const FORMAT = 1;

interface Kept {
  address: string;
  work: Work;
}

export function kept(address: string): Work | null {
  return recall<Kept>(PREFIX + address, FORMAT)?.work ?? null;
}

/** Whether the browser had room for it. */
export function keep(address: string, work: Work | null): boolean {
  return remember<Kept>(PREFIX + address, FORMAT, work ? { address, work } : undefined);
}

export function everyKept(): Kept[] {
  return recallAll<Kept>(PREFIX, FORMAT);
}
