/** What has happened since the player last answered, for whoever cannot see the log. */

import { useEffect, useState } from "preact/hooks";
import type { Line } from "../../server/wire";
import { Dice } from "../panels/Dice";
import { type Table, useTable } from "../table";

const [MOST_SHOWN, MOST_SPOKEN] = [5, 12];
/** A roll further back in the log than this is old news. */
const RECENT_LINES = 3;

function news({ playback, answeredAt }: Table): Line[] {
  const from = playback.replaying.value ? 0 : answeredAt.value;
  return playback.log.value.slice(from).filter(({ tone }) => tone !== "quiet");
}

export function News() {
  const lines = news(useTable()).slice(-MOST_SHOWN);
  if (!lines.length) return null;
  return (
    <ol class="news" aria-label="Latest">
      {lines.map(({ tone, text }, index) => (
        <li key={index} class={`line ${tone}`}>
          {text}
        </li>
      ))}
    </ol>
  );
}

/** Fills the panel while nothing is asked: with the dice that have just fallen, or the news. */
export function Meanwhile() {
  const recent = useTable().playback.log.value.slice(-RECENT_LINES);
  const rolled = recent.findLast(({ rolls }) => rolls.length > 0);
  return (
    <div class="meanwhile">
      {rolled && (
        <p class="last-roll">
          <span>
            <Dice rolls={rolled.rolls} />
          </span>
          {rolled.text}
        </p>
      )}
      {!rolled && <News />}
    </div>
  );
}

/** Reads the news to a screen reader, and then what is wanted. It is silent while that is "". */
export function Announcer({ wanted }: { wanted: string }) {
  const table = useTable();
  const asked = table.question.value?.ask.id;
  const [speech, setSpeech] = useState({ asked, words: "" });
  // Not as it is drawn, since a region is read only when it changes.
  useEffect(() => {
    const lines = news(table).slice(-MOST_SPOKEN);
    setSpeech({ asked, words: wanted && [...lines.map(({ text }) => text), wanted].join(" ") });
  }, [asked, wanted]);
  return (
    <div class="spoken announcer" aria-live="polite">
      <p key={speech.asked}>{speech.words}</p>
    </div>
  );
}
