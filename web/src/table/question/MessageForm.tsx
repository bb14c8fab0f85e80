import { useState } from "preact/hooks";
import type { Offer } from "../../server/wire";
import { Odds } from "./Odds";
import type { Question } from "./question";

const LONGEST_MESSAGE = 200;

/** An option that carries the player's own words. */
export function MessageForm({ offer, question }: { offer: Offer; question: Question }) {
  const [words, setWords] = useState("");
  const send = (event: Event) => {
    event.preventDefault();
    question.answer(`${offer.id} ${words.trim()}`.trim());
  };
  return (
    <form class="message" onSubmit={send}>
      <label>
        <span class="offer-label">{offer.label}</span>
        <input
          maxLength={LONGEST_MESSAGE}
          autocomplete="off"
          value={words}
          onInput={({ currentTarget }) => setWords(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        Send
      </button>
      {offer.preview && <Odds preview={offer.preview} />}
    </form>
  );
}
