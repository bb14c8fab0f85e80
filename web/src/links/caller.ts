import { signal } from "@preact/signals";
import { api, NO_LINK, Refused } from "../server/api";
import type { Caller } from "../server/wire";
import { HOST, heldLink, identity, setKeyAside } from "./keyring";

const NOT_HELD = "This browser does not hold that seat. Open the link that you were sent.";

/** Who the server says this tab is. Null for someone whom it does not let in. */
export const caller = signal<Caller | null>(null);

export function isHost(): boolean {
  return caller.value?.ticket.place === "server";
}

export function isTurnedAway(error: unknown): error is Refused {
  return error instanceof Refused && error.status === NO_LINK;
}

/** Asks who this tab is. Gives the reason if its link is no good, and "" if it never had one. */
export async function knock(): Promise<string> {
  setKeyAside(false);
  const held = heldLink();
  if (!held && identity !== HOST) {
    caller.value = null;
    return NOT_HELD;
  }
  const refusal = await introduce();
  if (!refusal || !held) return "";
  if (identity !== HOST) return refusal;
  // An old host link must not shut her out of a server that now needs none.
  setKeyAside(true);
  return (await introduce()) && refusal;
}

async function introduce(): Promise<string> {
  try {
    caller.value = await api.me();
    return "";
  } catch (error) {
    if (!isTurnedAway(error)) throw error;
    caller.value = null;
    return error.message;
  }
}
