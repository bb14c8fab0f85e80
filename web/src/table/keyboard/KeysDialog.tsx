import "./keys.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Switch";
import { shortcutsOn, switchShortcuts } from "../../ui/shortcuts";

export const keysListed = signal(false);

const KEYS: Record<string, [keys: string, does: string][]> = {
  Choosing: [
    ["↑ ↓", "Read each option and its odds"],
    ["← → ↑ ↓", "Pick a lit hex"],
    ["Enter", "Choose it"],
    ["1–9", "Choose by number"],
    ["A–Z", "Open a heading by its initial"],
    ["Space", "Decline, or end an activation"],
    ["H", "Ask for a hint; again to take it"],
  ],
  Moving: [
    ["← ↑ →", "Turn, or fly a hex ahead"],
    ["↓", "Reverse, or else step back"],
    ["1–9", "Tight turns and equipment"],
    ["U D", "Climb or dive"],
    ["P", "Pause in mid-move to act"],
    ["Backspace", "Step back"],
    ["Enter", "Make the move"],
  ],
  "The table": [
    ["Esc", "Cancel, skip an animation, or go back to the question"],
    ["Ctrl+Z", "Undo"],
    ["/", "Search the rules"],
    ["N", "The coach's next card"],
    ["T !", "Chat, or ping a hex"],
  ],
  "The map": [
    ["Shift+arrows", "Pan"],
    ["+ −", "Zoom"],
    ["0", "Show the whole map"],
    [".", "Follow the action"],
  ],
};

export function KeysButton() {
  const list = () => {
    keysListed.value = true;
  };
  return (
    <button type="button" class="rule-link keys-button" aria-keyshortcuts="?" onClick={list}>
      Keys
    </button>
  );
}

export function KeysDialog() {
  const close = () => {
    keysListed.value = false;
  };
  useEffect(() => close, []);
  if (!keysListed.value) return null;
  return (
    <Dialog label="Keys" class="keys" onClose={close}>
      <h2 tabIndex={-1} autofocus>
        Keys
      </h2>
      <div class="key-lists">
        {Object.entries(KEYS).map(([heading, rows]) => (
          <KeyList key={heading} {...{ heading, rows }} />
        ))}
      </div>
      <Switch label="Single-key shortcuts" on={shortcutsOn.value} onToggle={switchShortcuts}>
        With these off, Tab, the arrows, Enter and Space still play the whole game.
      </Switch>
      <footer>
        <button type="button" class="button" onClick={close}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}

function KeyList({ heading, rows }: { heading: string; rows: [string, string][] }) {
  return (
    <section>
      <h3 class="eyebrow">{heading}</h3>
      <dl>
        {rows.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
