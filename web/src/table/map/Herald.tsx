import { painted } from "../../ui/livery";
import { useTable } from "../table";

/** Reads each moment to a screen reader, as the player steps through a replay. */
export function Narrator() {
  const { playback } = useTable();
  const lines = playback.playing.value ? [] : playback.frame.value.lines;
  return (
    <p class="spoken" aria-live="polite">
      {lines.map(({ text }) => text).join(" ")}
    </p>
  );
}

/** Says on the map what is being acted out or, at a shared screen, whose turn it is. */
export function Herald() {
  const table = useTable();
  const side = table.question.value?.ask.side;
  if (side && table.sharedScreen.value) {
    return (
      <div key={side} class="whose-turn" style={painted(table.livery(side))}>
        <p role="status">
          {table.livery(side).emblem} {table.sideName(side)} to play
        </p>
      </div>
    );
  }
  const line = table.playback.live.value ? undefined : table.playback.log.value.at(-1);
  if (!line) return null;
  return <p class={`ticker line ${line.tone}`}>{line.text}</p>;
}
