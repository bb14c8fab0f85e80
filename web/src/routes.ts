import { signal } from "@preact/signals";

export const links = {
  home: "#/",
  join: (key: string) => `#/join/${key}`,
  campaign: (...path: string[]) => ["#/campaign", ...path].join("/"),
  battle: (id: string) => `#/battle/${id}`,
  replay: "#/replay",
  setup: (...path: string[]) => ["#/setup", ...path].join("/"),
  rules: (packOrRule = "") => `#/rules/${packOrRule}`,
  shipyard: (...path: string[]) => ["#/shipyard", ...path].join("/"),
  tabletop: (...path: string[]) => ["#/tabletop", ...path].join("/"),
  lab: (questionOrRun = "") => `#/lab/${questionOrRun}`,
  design: (...path: string[]) => ["#/design", ...path].join("/"),
};

function current() {
  const [, page = "", ...path] = location.hash.split("/");
  return { page, id: path[0] ?? "", path };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
  scrollTo(0, 0);
});

/** A battle that has just been begun, or asked for from its start. */
export interface Premiere {
  id: string;
  /** The sides that were set up for friends, who are to be invited first. */
  inviting: string[];
}

// Kept out of the address, so that reloading a battle never plays it all over again.
let premiere: Premiere | null = null;

/** Goes to a battle and plays it from its first moment. */
export function watchFromStart(id: string, inviting: string[] = []) {
  premiere = { id, inviting };
  location.hash = links.battle(id);
}

/** What `watchFromStart` said, if that opened the battle. It is given once only. */
export function claimPremiere(id: string): Premiere | null {
  const claimed = premiere?.id === id ? premiere : null;
  premiere = null;
  return claimed;
}
