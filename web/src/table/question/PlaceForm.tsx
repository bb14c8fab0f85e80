import { Chance, Odds } from "./Odds";
import type { Question } from "./question";

/** Picks a hex without pointing at the map. */
export function PlaceForm({ question }: { question: Question }) {
  const { places, considered } = question;
  const shown = considered.value ?? places[0];
  return (
    <div class="place-form">
      <p class="hint">Pick a lit hex on the map, or name it here.</p>
      <select
        aria-label="Hex"
        value={shown?.id}
        onChange={({ currentTarget }) => {
          considered.value = places[currentTarget.selectedIndex] ?? null;
        }}
      >
        {places.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <button type="button" class="button" onClick={() => shown && question.answer(shown.id)}>
        Choose this hex
      </button>
      {shown?.preview && <Chance preview={shown.preview} />}
      {shown?.preview && <Odds preview={shown.preview} />}
    </div>
  );
}
