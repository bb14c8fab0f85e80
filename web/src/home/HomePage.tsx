import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HeldSeats } from "../links/HeldSeats";
import { HOST, heldLinks } from "../links/keyring";
import { links } from "../routes";
import { api } from "../server/api";
import type { Pick } from "../server/wire";
import { isReplay, watchReplay } from "../table/recording";
import { FileButton } from "../ui/FileButton";
import { grouped } from "../ui/grouped";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { BattleList } from "./BattleList";
import { Disclaimer, Masthead } from "./Masthead";
import { ScenarioCard } from "./ScenarioCard";

async function importFile(file: File) {
  if (await isReplay(file)) await watchReplay(file);
  else location.hash = links.battle((await api.import(file)).id);
}

export function HomePage() {
  const [deletions, setDeletions] = useState(0);
  const { value: home, error } = useFetched(api.home, [deletions]);
  if (!home) return <Pending error={error} />;

  const onDeleted = () => setDeletions(deletions + 1);
  const unfinished = home.battles.filter(({ outcome }) => !outcome);
  const finished = home.battles.filter(({ outcome }) => outcome);
  return (
    <main class="page home">
      <Masthead>
        <a class="button" href={links.campaign()}>
          <Icon name="flag" /> Campaigns
        </a>
        <a class="button" href={links.shipyard()}>
          <Icon name="tools" /> Shipyard
        </a>
        <a class="button" href={links.lab()}>
          <Icon name="flask" /> Lab
        </a>
        <a class="button" href={links.tabletop()}>
          <Icon name="cards" /> At a real table
        </a>
        <a class="button" href={links.rules()}>
          <Icon name="book" /> Rulebooks
        </a>
        <FileButton label="Import a save or replay" onFile={importFile} />
      </Masthead>
      {home.warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <section class="games" aria-label="Scenarios">
        {[...grouped(home.scenarios, ({ scenario }) => scenario.game)].map(([game, scenarios]) => (
          <Game key={game} game={home.games.find(({ id }) => id === game)}>
            {scenarios.map((offered) => (
              <ScenarioCard key={offered.id} offered={offered} bots={home.bots} />
            ))}
          </Game>
        ))}
      </section>
      <BattleList title="Battles in progress" battles={unfinished} onDeleted={onDeleted} />
      <HeldSeats links={heldLinks().filter(({ ticket }) => ticket.id !== HOST)} />
      <BattleList title="Finished battles" battles={finished} onDeleted={onDeleted} />
      <Disclaimer />
    </main>
  );
}

function Game({ game, children }: { game?: Pick; children: ComponentChildren }) {
  return (
    <section aria-label={game?.name}>
      <header>
        <h2>{game?.name}</h2>
        <p class="hint">{game?.description}</p>
      </header>
      <div class="scenarios">{children}</div>
    </section>
  );
}
