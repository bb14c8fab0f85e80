import { computed, effect, signal, untracked } from "@preact/signals";
import { entitle } from "../../links/keyring";
import { complain } from "../../ui/Notice";
import { recall, remember } from "../../ui/stored";
import type { Table } from "../table";
import { awaitedPeople, summons, waitingFor } from "./turns";

const STORED_AS = "starhex.notify";
const FORMAT = 1;

/** Browsers offer notifications only to a page that came by https, or from this computer. */
export const canNotify = isSecureContext && "Notification" in window;
export const notifying = signal(
  canNotify && Notification.permission === "granted" && recall<boolean>(STORED_AS, FORMAT) === true,
);

export async function chooseToNotify(wanted: boolean) {
  notifying.value = wanted;
  if (wanted && (await Notification.requestPermission()) !== "granted") {
    notifying.value = false;
    complain({ message: "This browser blocks notifications from Starhex. See its site settings." });
  }
  remember(STORED_AS, FORMAT, notifying.value);
}

/** Keeps the tab's title, and calls a player who is elsewhere. Gives the way to stop. */
export function callAttention(table: Table): () => void {
  const usual = document.title;
  const name = computed(() => table.update.value?.chart.name);
  const wanted = computed(() => (name.value && table.people.me.value ? summons(table) : ""));
  const stops = [
    effect(() => {
      const unread = table.talk.unread.value;
      const title = [name.value && standing(table), name.value, usual].filter(Boolean).join(" · ");
      document.title = unread ? `(${unread}) ${title}` : title;
    }),
    effect(() => {
      if (name.value) entitle(table.id, name.value);
    }),
    effect(() => {
      const call = wanted.value;
      return call ? untracked(() => notify(table, call)) : undefined;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    document.title = usual;
  };
}

function standing(table: Table): string {
  if (!table.people.me.value) return "";
  if (table.latest.outcome) return "Over";
  if (table.connection.state.value !== "sound") return "Not connected";
  const call = summons(table);
  if (call) return `▶ ${call}`;
  return awaitedPeople(table).length ? waitingFor(table) : "";
}

/** It names no question, since a locked screen may show it to anyone. Gives the way to close it. */
function notify({ id, chart }: Table, call: string) {
  if (!notifying.value || document.hasFocus()) return;
  try {
    const notification = new Notification(call, { body: chart.name, tag: id });
    notification.onclick = () => focus();
    return () => notification.close();
  } catch {
    return; // Android's browsers grant the permission, and then let only service workers use it.
  }
}
