/** Choosing a hex to ping without a right click: by a tap, or by steering a sight with the keys. */
import type { Hex } from "../../server/wire";
import { clamp } from "../map/camera";
import { hexUnder } from "../map/hexes";
import type { Table } from "../table";

const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The sight starts on the selected ship, or on the one that is to act, or in mid-screen. */
export function toggleAim(table: Table) {
  const { talk, camera, selected, question } = table;
  const ship = table.piece(selected.value ?? question.value?.ask.unit ?? null);
  if (talk.aim.value) talk.aim.value = null;
  else aimAt(table, ship?.at ?? hexUnder(camera.view.value), [0, 0]);
}

/** The keys of chat and pings. While the sight is up, no key goes to the question. */
export function talking(table: Table, key: string) {
  const { talk } = table;
  const [at, nudge] = [talk.aim.value, NUDGES[key]];
  if (!talk.channels.value.length) return null;
  if (key === "!" || (at && key === "Escape")) return () => toggleAim(table);
  if (at && nudge) return () => aimAt(table, at, nudge);
  if (at && key === "Enter") return () => talk.ping(at);
  return key === "/" ? () => openChat(table) : null;
}

function openChat(table: Table) {
  table.browse("Chat");
  // Once its panel is no longer hidden.
  setTimeout(() => table.talk.box.current?.focus());
}

function aimAt(table: Table, [q, r]: Hex, [across, down]: [number, number]) {
  const { columns, rows } = table.chart;
  const column = clamp(q + Math.floor(r / 2) + across, 0, columns - 1);
  const row = clamp(r + down, 0, rows - 1);
  table.talk.aim.value = [column - Math.floor(row / 2), row];
  table.lookAt(table.talk.aim.value);
}
