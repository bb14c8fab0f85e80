import type { Hex } from "../../server/wire";
import { IconButton } from "../../ui/Icon";
import { Pin } from "../map/Pin";
import { useTable } from "../table";
import { toggleAim } from "./aiming";
import { ChannelPicker } from "./ChatPanel";
import { Remarked } from "./Remarked";

export function PingButton() {
  const table = useTable();
  const { channels, aim } = table.talk;
  if (!channels.value.length) return null;
  return (
    <IconButton
      icon="ping"
      label="Ping a hex"
      pressed={aim.value !== null}
      onClick={() => toggleAim(table)}
    />
  );
}

/** What lies over the map: rings on pinged hexes, the latest words, and the sight. */
export function Calls() {
  const table = useTable();
  const { calls, aim } = table.talk;
  const isReading = table.isShowing("Chat");
  return (
    <div class="markers">
      {calls.value.map(
        (call) =>
          "type" in call && (
            <Pin key={call} at={call.at}>
              <span class="ping" />
              <span class="ping-name">{call.name}</span>
            </Pin>
          ),
      )}
      {aim.value && <Sight at={aim.value} />}
      <div class="calls" role="log" aria-label="Calls">
        {calls.value.map((call) => (
          <div key={call} class={isReading && !("notice" in call) ? "spoken" : ""}>
            {"notice" in call ? call.notice : <Remarked remark={call} isHidden={isReading} />}
          </div>
        ))}
      </div>
    </div>
  );
}

function Sight({ at }: { at: Hex }) {
  const { talk } = useTable();
  return (
    <>
      <Pin at={at}>
        <span class="sight" />
      </Pin>
      <section class="aiming" aria-label="Ping">
        <p>
          Pick a hex to show to <ChannelPicker />
        </p>
        <p class="hint" role="status">
          The arrow keys move the sight, and <kbd>Enter</kbd> pings {talk.describe(at)}.
        </p>
      </section>
    </>
  );
}
