import { ownKey, rebuffs } from "../links/keyring";
import { download } from "../ui/download";
import type {
  Assessment,
  Caller,
  Created,
  Found,
  Home,
  Key,
  Layer,
  Muster,
  NewBattle,
  Opened,
  Plan,
  PlanRequest,
  Recording,
  Refusal,
  Rulebook,
  Scenario,
  Stock,
  Text,
  Work,
} from "./wire";

/** The player of a side that no bot plays. */
export const PERSON = "person";

/** The status of a request that came with no link, or with one that no longer works. */
export const NO_LINK = 401;

export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export async function call(method: string, path: string, body?: BodyInit, key = ownKey()) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (key) headers.set("Authorization", `Bearer ${key}`);
  const response = await fetch(`/api/${path}`, { method, headers, body }).catch(() => {
    throw new Error("The server does not answer. Is Starhex still running?");
  });
  if (response.ok) return response;
  const refusal: Refusal | null = await response.json().catch(() => null);
  const { status } = response;
  if (status === NO_LINK && path !== "me") rebuffs.value += 1;
  throw new Refused(refusal?.message ?? `The server answered with error ${status}.`, status);
}

export async function get<T>(path: string): Promise<T> {
  return (await call("GET", path)).json();
}

export async function post<T>(path: string, body: object): Promise<T> {
  return (await call("POST", path, body instanceof Blob ? body : JSON.stringify(body))).json();
}

/** Saves a reply under the name that the server gives it. A plain link could carry no key. */
export async function fetchFile(path: string) {
  const response = await call("GET", path);
  const name = /filename="(.+?)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  download(await response.blob(), name ?? "starhex");
}

export const api = {
  me: async (key?: string): Promise<Caller> => (await call("GET", "me", undefined, key)).json(),
  renew: (link: string) => post<Key>(`links/${link}/renew`, {}),
  home: () => get<Home>("home"),
  rulebooks: () => get<Rulebook[]>("rules"),
  searchRules: (words: string, first: string[]) =>
    get<Found[]>(`rules/search?${new URLSearchParams({ words, first: first.join() })}`),
  muster: (scenario: Scenario) => post<Muster>("muster", scenario),
  create: (battle: NewBattle) => post<Created>("battles", battle),
  import: (save: File) => post<Created>("import", save),
  delete: (battle: string) => call("DELETE", `battles/${battle}`),
  plan: (battle: string, request: PlanRequest) => post<Plan>(`battles/${battle}/plan`, request),
  layers: (battle: string, piece: string, side: string) =>
    get<Layer[]>(`battles/${battle}/layers/${encodeURIComponent(piece)}?side=${side}`),
  shipyard: {
    stock: () => get<Stock>("shipyard"),
    open: (path: string[], copy = false) => get<Opened>(`shipyard/${path.join("/")}?copy=${copy}`),
    assess: (work: Work) => post<Assessment>("shipyard/assess", work),
    save: (work: Work) => post<Opened>("shipyard/save", work),
    text: (work: Work) => post<Text>("shipyard/text", work),
    fly: (work: Work) => post<Created>("shipyard/fly", work),
    upload: (file: File) =>
      post<Opened>(`shipyard/upload?name=${encodeURIComponent(file.name)}`, file),
    delete: (path: string[]) => call("DELETE", `shipyard/${path.join("/")}`),
  },
  exportSave: (battle: string) => fetchFile(`battles/${battle}/save`),
  exportReplay: (battle: string, view: string) =>
    fetchFile(`battles/${battle}/replay?side=${encodeURIComponent(view)}`),
  readReplay: (file: File) => post<Recording>("replays", file),
  socketUrl: (battle: string) =>
    `${location.origin.replace(/^http/, "ws")}/api/battles/${battle}/socket`,
};
