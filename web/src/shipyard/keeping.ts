/** Edits that have yet to be saved are kept in this browser, by the address of their editor. */

import type { Work } from "../server/wire";

const PREFIX = "starhex-draft ";

export function kept(address: string): Work | null {
  try {
    const work: Work | null = JSON.parse(localStorage.getItem(PREFIX + address) ?? "null");
    return work?.table ? work : null;
  } catch {
    return null;
  }
}

/** Whether the browser had room for it. */
export function keep(address: string, work: Work | null): boolean {
  try {
    if (work) localStorage.setItem(PREFIX + address, JSON.stringify(work));
    else localStorage.removeItem(PREFIX + address);
    return true;
  } catch {
    return false;
  }
}

export function everyKept(): [string, Work][] {
  return Object.keys(localStorage).flatMap((key) => {
    const address = key.slice(PREFIX.length);
    const work = key.startsWith(PREFIX) && kept(address);
    return work ? [[address, work]] : [];
  });
}
