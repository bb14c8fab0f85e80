/** Choosing a hex to ping without a right click: by a tap, or by steering a sight with the keys. */
import type { Hex } from "../../server/wire";
import { hexUnder, nudged, onTheMap } from "../map/hexes";
import type { Table } from "../table";

/** The sight starts on the selected ship, or on the one that is to act, or in mid-screen. */
export function toggleAim(table: Table) {
  const { talk, camera, selected, question } = table;
  const ship = table.piece(selected.value ?? question.value?.ask.unit ?? null);
  if (talk.aim.value) talk.aim.value = null;
  else aimAt(table, ship?.at ?? hexUnder(camera.view.value));
}

/** The keys of chat and pings. While the sight is up, no key goes to the question. */
export function talking(table: Table, key: string) {
  const { talk } = table;
  const at = talk.aim.value;
  const next = at && nudged(at, key, table.chart);
  if (!talk.channels.value.length) return null;
  if (key === "!" || (at && key === "Escape")) return () => toggleAim(table);
  if (next) return () => aimAt(table, next);
  if (at && key === "Enter") return () => talk.ping(at);
  return key === "t" ? () => openChat(table) : null;
}

function openChat(table: Table) {
  table.browse("Chat");
  // Once its panel is no longer hidden.
  setTimeout(() => table.talk.box.current?.focus());
}

function aimAt(table: Table, at: Hex) {
  table.talk.aim.value = onTheMap(at, table.chart);
  table.lookAt(table.talk.aim.value);
}
