/** What each message from the server does to the table. */

import type { Reply } from "../server/connection";
import type { Update } from "../server/wire";
import { complain } from "../ui/Notice";
import { Question } from "./question/question";
import type { Table } from "./table";
import { rewindNotice } from "./together/talk";

export function receive(table: Table, reply: Reply) {
  const { hints, seat, update } = table;
  switch (reply.type) {
    case "hint":
      return hints.receive(reply);
    case "company":
      table.people.company.value = reply;
      return;
    case "chat":
    case "pinged":
      return table.talk.receive(reply);
    case "update":
      apply(table, reply);
      break;
    case "cover":
      hints.dismiss();
      seat.vacate(reply, update.value?.side);
      break;
    case "refusal":
      if (hints.awaited.value) hints.dismiss();
      if (update.value || seat.cover.value) complain(reply);
      table.failure.value = reply.message;
  }
  table.awaitingReply.value = false;
}

function apply(table: Table, update: Update) {
  const { playback, asked } = table;
  const [before, [ask]] = [table.update.value, update.decisions];
  const isAnswering = ask && ask.id === table.question.value?.ask.id;
  const known = playback.last.value;
  table.update.value = update;
  table.hints.keepOnlyFor(ask);
  if (ask) asked.value = Question.after(asked.value, ask, table);
  else if (!update.rewind) asked.value = undefined;
  playback.receive(update.keep, update.moments);

  if (table.seat.admits(update) || !before) return sitDown(table, update, !before);
  // What another has done meanwhile is in the log, and must not take her question away.
  if (isAnswering) playback.skip();
  if (update.role !== before.role) table.tab.value = "Log"; // hers may no longer be offered
  if (update.side !== before.side) {
    if (!table.sharedScreen.value) playback.skip();
  } else if (!update.keep) noteMissed(table, known);
  else if (before.rewind?.id !== update.rewind?.id) table.talk.call(rewindNotice(update));
}

/** Plays what this side has yet to see. What the last side was looking at is its own affair. */
function sitDown(table: Table, { side, outcome }: Update, opening: boolean) {
  const { playback, premiere } = table;
  table.selected.value = null;
  table.answeredAt.value = 0;
  table.browsing.value = false;
  table.tab.value = "Log";
  if (outcome && (premiere || !opening)) return playback.restart();
  const isReturning = opening && !premiere && !table.sharedScreen.value;
  const watched = isReturning ? table.bookmarks.watched(side) : undefined;
  noteMissed(table, watched ?? Infinity);
  playback.catchUp(watched ?? table.seat.bookmark(side) ?? (premiere ? 0 : Infinity));
}

function noteMissed({ playback, missedFrom }: Table, lastWatched: number) {
  const [seen, next] = playback.frames.value.slice(lastWatched);
  missedFrom.value = seen && next ? seen.told : null;
}
