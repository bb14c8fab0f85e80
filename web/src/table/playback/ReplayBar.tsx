import { IconButton } from "../../ui/Icon";
import { useTable } from "../table";
import { chooseSpeed, PACES, type Speed, speed } from "./speed";

export function ReplayBar() {
  const { playback, chart } = useTable();
  const [cursor, live] = [playback.cursor.value, playback.live.value];
  return (
    <nav class="replay-bar" aria-label="Replay">
      <IconButton
        icon="previous"
        label="One moment back"
        disabled={cursor === 0}
        onClick={() => playback.seek(cursor - 1)}
      />
      {playback.playing.value && !live ? (
        <IconButton icon="pause" label="Pause" onClick={() => playback.pause()} />
      ) : (
        <IconButton
          icon="play"
          label={live ? "Replay from the start" : "Play"}
          onClick={() => (live ? playback.restart() : playback.play())}
        />
      )}
      <IconButton
        icon="next"
        label="One moment on"
        disabled={live}
        onClick={() => playback.seek(cursor + 1)}
      />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${chart.turn_name} ${playback.scene.value.turn}, moment ${cursor + 1}`}
        max={playback.last.value}
        value={cursor}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <select
        aria-label="Speed"
        value={speed.value}
        onChange={({ currentTarget }) => chooseSpeed(currentTarget.value as Speed)}
      >
        {Object.keys(PACES).map((name) => (
          <option key={name} value={name}>
            Speed: {name.toLowerCase()}
          </option>
        ))}
      </select>
    </nav>
  );
}
