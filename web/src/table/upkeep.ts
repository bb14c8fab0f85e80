/** Effects that run for as long as a battle is open. */

import type { Table } from "./table";

/** Between the answers of bots that have every ship, so that there is time to take one back. */
const BREATH_MS = 300;
/** A command that has had no reply for this long went down a dead socket. */
const PATIENCE_MS = 10_000;

/** Bots that have paused go on once the player has seen all that they did. */
export function keepUp({ update, playback, seat, connection }: Table) {
  if (!update.value?.paused || !playback.live.value || seat.cover.value) return;
  const timer = setTimeout(() => connection.send({ type: "carry-on" }), BREATH_MS);
  return () => clearTimeout(timer);
}

/** Notes how far the battle has been watched. A shared screen keeps its own place. */
export function keepPlace({ update, playback, sharedScreen, bookmarks }: Table) {
  if (!update.value || playback.replaying.value || sharedScreen.value) return;
  bookmarks.place(update.value.side, playback.cursor.value);
}

/** No button waits for ever. */
export function watchForReply({ awaitingReply, connection }: Table) {
  if (!awaitingReply.value) return;
  const timer = setTimeout(() => connection.revive(), PATIENCE_MS);
  return () => clearTimeout(timer);
}
