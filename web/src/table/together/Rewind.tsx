import { useState } from "preact/hooks";
import type { Proposed } from "../../server/wire";
import { Dialog } from "../../ui/Dialog";
import { grouped } from "../../ui/grouped";
import { capitalised, listed } from "../../ui/words";
import { type Table, useTable } from "../table";

/** Picks the answer to go back to. */
export function RewindDialog({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { landmarks } = table.latest;
  const [picked, pick] = useState(landmarks[0]?.question);
  const chosen = landmarks.find(({ question }) => question === picked);
  const needsConsent = table.people.all.value.filter(({ role }) => role !== "spectator").length > 1;
  const propose = () => {
    if (chosen) table.command({ type: "propose-rewind", question: chosen.question });
    onClose();
  };
  return (
    <Dialog label="Rewind" onClose={onClose}>
      <h2>Go back to which question?</h2>
      <p class="hint">
        All that has happened since is taken back, dice included, and the log says so.
        {needsConsent && " Every player must agree, and the referee if there is one."}
      </p>
      <div class="landmarks">
        {[...grouped(landmarks, ({ turn }) => turn)].map(([turn, own]) => (
          <fieldset key={turn}>
            <legend>{turnName(table, turn)}</legend>
            {own.map(({ question, prompt }) => (
              <label key={question}>
                <input
                  type="radio"
                  name="landmark"
                  checked={question === picked}
                  onChange={() => pick(question)}
                />
                {prompt}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Play on
        </button>
        <button type="button" class="button primary" disabled={!chosen} onClick={propose}>
          {needsConsent ? "Ask the others" : "Go back"}
        </button>
      </footer>
    </Dialog>
  );
}

/** Takes the question's place until everyone has agreed, or one has declined. */
export function RewindVote({ rewind }: { rewind: Proposed }) {
  const table = useTable();
  const { people } = table;
  const me = people.me.value?.id ?? "";
  const isMine = rewind.by === me;
  const vote = (agree: boolean) => table.command({ type: "vote", proposal: rewind.id, agree });
  const undecided = rewind.waiting_for.map(
    (id) => people.name(id) + (people.find(id)?.is_here ? "" : " (not here)"),
  );
  return (
    <>
      <header>
        <p class="eyebrow">A rewind</p>
        <h2 aria-live="assertive">
          {isMine ? "You ask" : `${capitalised(people.name(rewind.by))} asks`} to go back to{" "}
          {turnName(table, rewind.turn).toLowerCase()}.
        </h2>
      </header>
      <div class="question-body rewind">
        {rewind.after && (
          <p>
            <span class="hint">The log would end at</span> <q>{rewind.after}</q>
          </p>
        )}
        <p class="hint">Play waits for {listed(undecided)} to agree.</p>
      </div>
      {rewind.may_vote && (
        <footer>
          <button type="button" class="button" onClick={() => vote(false)}>
            {isMine ? "Withdraw" : "Decline"}
          </button>
          {rewind.waiting_for.includes(me) && (
            <button type="button" class="button primary" onClick={() => vote(true)}>
              Agree
            </button>
          )}
        </footer>
      )}
    </>
  );
}

function turnName({ chart }: Table, turn: number): string {
  return turn ? `${chart.turn_name} ${turn}` : "The set-up";
}
