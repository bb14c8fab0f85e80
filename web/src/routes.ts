import { signal } from "@preact/signals";

export const links = {
  home: "#/",
  join: (key: string) => `#/join/${key}`,
  campaign: (...path: string[]) => ["#/campaign", ...path].join("/"),
  battle: (id: string) => `#/battle/${id}`,
  setup: (scenario: string) => `#/setup/${scenario}`,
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

// Kept out of the address, so that reloading a battle never plays it all over again.
let premiere: string | null = null;

/** Goes to a battle and plays it from its first moment. */
export function watchFromStart(id: string) {
  premiere = id;
  location.hash = links.battle(id);
}

/** Whether the battle was opened by `watchFromStart`. True once only. */
export function claimPremiere(id: string): boolean {
  const claimed = premiere === id;
  premiere = null;
  return claimed;
}
