import { useState } from "preact/hooks";
import type { Home } from "../server/wire";
import { grouped } from "../ui/grouped";
import { ScenarioCard } from "./ScenarioCard";

/** Every battle but the lessons, by game, or those of one pack. */
export function Scenarios({ home: { scenarios, games, bots } }: { home: Home }) {
  const [only, setOnly] = useState<string | null>(null);
  const battles = scenarios.filter(({ scenario }) => !scenario.lesson);
  const byGame = [...grouped(battles, ({ scenario }) => scenario.game)];
  const packs = new Set(byGame.flatMap(([, own]) => own.map(({ pack }) => pack)));
  return (
    <section class="games" aria-label="Scenarios">
      <div>
        <header>
          <h2>Choose a battle</h2>
          <p class="hint">
            <b>Play</b> starts at once, against the computer. <b>Invite</b> brings in friends.{" "}
            <b>Set up</b> changes the ships, or who plays them.
          </p>
        </header>
        <fieldset class="packs" aria-label="Show the battles of">
          {[null, ...packs].map((pack) => (
            <button
              key={pack}
              type="button"
              class="chip"
              aria-pressed={pack === only}
              onClick={() => setOnly(pack)}
            >
              {pack ?? "All"}
            </button>
          ))}
        </fieldset>
      </div>
      {byGame.map(([id, own]) => {
        const game = games.find((game) => game.id === id);
        const shown = own.filter(({ pack }) => !only || pack === only);
        if (!shown.length) return null;
        return (
          <section key={id} aria-label={game?.name}>
            <header>
              <h2>{game?.name}</h2>
              <p class="hint">{game?.description}</p>
            </header>
            <div class="scenarios">
              {shown.map((offered, index) => (
                <ScenarioCard key={offered.id} offered={offered} bots={bots} leads={!index} />
              ))}
            </div>
          </section>
        );
      })}
    </section>
  );
}
