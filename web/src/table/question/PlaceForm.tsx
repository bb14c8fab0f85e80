import { Chance, Odds } from "./Odds";
import type { Question } from "./question";

/** The hex that has been picked on the map, or a way to pick one by name. */
export function PlaceForm({ question }: { question: Question }) {
  const { places } = question;
  const picked = question.picked.value;
  const shown = question.considered.value ?? picked;
  return (
    <div class="place-form">
      <p class="hint">
        Pick a lit hex on the map<span class="with-keys">, or with the arrow keys</span>.
      </p>
      <select
        aria-label="Hex"
        value={shown?.id ?? ""}
        onChange={({ currentTarget }) => question.pick(places[currentTarget.selectedIndex - 1])}
      >
        <option value="" disabled>
          No hex yet
        </option>
        {places.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <button
        type="button"
        class={picked ? "button primary" : "button"}
        disabled={!picked}
        onClick={() => picked && question.answer(picked.id)}
      >
        Choose it <kbd>Enter</kbd>
      </button>
      <div aria-live="polite" aria-atomic="true">
        <span class="spoken">{shown?.label}</span>
        {shown?.preview && <Chance preview={shown.preview} />}
        {shown?.preview?.warning && <p class="warning">{shown.preview.warning}</p>}
        {shown?.preview && <Odds preview={shown.preview} />}
      </div>
    </div>
  );
}
