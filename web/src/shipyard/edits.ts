/** A design is its TOML table, and every change to it is an edit at a route. */

import type { Edit } from "../server/wire";

export type Route = Edit["route"];
export type Entry = Record<string, unknown>;

export function valueAt(table: unknown, route: Route): unknown {
  return route.reduce(child, table);
}

export function edited(table: Entry, edits: Edit[]): Entry {
  return edits.reduce<unknown>((so, { route, value }) => put(so, route, value), table) as Entry;
}

function child(holder: unknown, step: string | number): unknown {
  const holds = typeof holder === "object" && holder !== null && Object.hasOwn(holder, step);
  return holds ? (holder as Entry)[step] : undefined;
}

function put(holder: unknown, [step, ...rest]: Route, value: unknown): unknown {
  if (step === undefined) return value;
  if (value === null && child(holder, step) === undefined) return holder;
  const inner = put(child(holder, step), rest, value);
  if (typeof step === "number") {
    const list = Array.isArray(holder) ? holder : [];
    return inner === null ? list.toSpliced(step, 1) : list.toSpliced(step, 1, inner);
  }
  const table = typeof holder === "object" && !Array.isArray(holder) ? holder : {};
  const pairs = Object.entries({ ...table, [step]: inner });
  return Object.fromEntries(pairs.filter(([, each]) => each !== null));
}

export function routeKey(route: Route): string {
  return route.join("/");
}
