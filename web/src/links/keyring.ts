/**
 * The links that this browser holds, and which of them this tab is using.
 *
 * The address names a guest's ticket as `?as=ID`, which is no secret. Every link within the page
 * changes only what follows the `#`, so a tab, its bookmarks and the tabs opened from it all keep
 * to one identity. An address with no ticket is the host's.
 */
import { signal } from "@preact/signals";
import { links } from "../routes";
import type { Ticket } from "../server/wire";
import { recall, recallAll, remember } from "../ui/stored";

export const HOST = "host";
const SHELF = "starhex.link.";
const FORMAT = 1;

export interface HeldLink {
  key: string;
  ticket: Ticket;
  /** The name of the place that it leads to, once she has been there. */
  title?: string;
  /** ISO 8601. */
  used: string;
}

/** The id of this tab's ticket. */
export const identity = new URLSearchParams(location.search).get("as") ?? HOST;

/** Counts the requests that were refused for want of a good link. */
export const rebuffs = signal(0);

let keyIsSetAside = false;

export function heldLink(id = identity): HeldLink | undefined {
  return recall<HeldLink>(SHELF + id, FORMAT);
}

/** The latest used first. */
export function heldLinks(): HeldLink[] {
  return recallAll<HeldLink>(SHELF, FORMAT).sort((a, b) => b.used.localeCompare(a.used));
}

export function ownKey(): string | undefined {
  return keyIsSetAside ? undefined : heldLink()?.key;
}

/** Whether this tab calls with no key, although it holds one. */
export function setKeyAside(aside: boolean) {
  keyIsSetAside = aside;
}

/** Says whether the browser let it be kept. */
export function hold(key: string, ticket: Ticket, title = heldLink(ticket.id)?.title): boolean {
  const used = new Date().toISOString();
  return remember<HeldLink>(SHELF + ticket.id, FORMAT, { key, ticket, title, used });
}

export function forget(id: string) {
  remember(SHELF + id, FORMAT, undefined);
}

/** Names the place that this tab's link leads to, for the home page's list. */
export function entitle(place: string, title: string) {
  const link = heldLink();
  if (link?.ticket.at === place) hold(link.key, link.ticket, title);
}

/** Where a ticket leads, as its holder. */
export function addressOf({ id, place, at }: Ticket): string {
  if (place === "server") return `/${links.home}`;
  const page = { battle: links.battle, campaign: links.campaign, table: links.tabletop }[place];
  return `/?as=${encodeURIComponent(id)}${page(at)}`;
}
