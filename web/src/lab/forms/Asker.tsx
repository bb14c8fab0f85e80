import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { links } from "../../routes";
import { Choice } from "../../setup/Choice";
import { type Asking, lab } from "../api";
import { Amount } from "./controls";
import { useEntries } from "./remembered";

const BOTS = [
  { id: "cadet", name: "Cadet", description: "Quick, and plays sensibly." },
  { id: "ace", name: "Ace", description: "Stronger, but very much slower." },
  { id: "random", name: "Random", description: "Plays any legal move." },
];

interface Props {
  inquiry: Asking;
  /** What must be chosen before it can be asked. */
  lacking?: string;
  /** What the number of games counts. */
  games: string;
  rare?: ComponentChildren;
  children: ComponentChildren;
}

/** What the four forms share: the rarer settings, and the button. */
export function Asker({ inquiry, lacking, games: counted, rare, children }: Props) {
  const [{ bot, games, seed }, change] = useEntries(`${inquiry.study} settings`, {
    bot: "cadet",
    games: null as number | null,
    seed: null as number | null,
  });
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const ask = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    setError("");
    await lab.start({ ...inquiry, bots: [bot], games, seed }).then(
      ({ id }) => location.assign(links.lab(id)),
      ({ message }: Error) => setError(message),
    );
    setBusy(false);
  };
  // A browser cannot point at a wrong entry that is folded away.
  const unfold = ({ target }: Event) =>
    (target as Element).closest("details")?.setAttribute("open", "");
  return (
    <form class="plate asker" onSubmit={ask} onInvalidCapture={unfold}>
      {children}
      <details class="folded">
        <summary>More settings</summary>
        <div class="fields">
          <Choice label="Played by" picks={BOTS} value={bot} onChange={(bot) => change({ bot })} />
          <Amount
            label="Games"
            hint={`${counted} Leave it empty for the usual number.`}
            min={1}
            max={1_000_000}
            value={games}
            onChange={(games) => change({ games })}
          />
          <Amount
            label="Seed"
            hint="The same seed gives the same games."
            min={0}
            max={999_999}
            value={seed}
            onChange={(seed) => change({ seed })}
          />
        </div>
        {rare}
      </details>
      {error && (
        <p class="warning" role="alert">
          {error}
        </p>
      )}
      <footer>
        <button type="submit" class="button primary" disabled={busy || !!lacking}>
          {busy ? "Setting up the games…" : "Find out"}
        </button>
        <p class="hint">{lacking}</p>
      </footer>
    </form>
  );
}
