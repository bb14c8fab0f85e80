import { useState } from "preact/hooks";
import { api, PERSON } from "../server/api";
import type { Offered, Pick } from "../server/wire";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { SkippedPacks } from "../ui/SkippedPacks";
import { useFetched } from "../ui/useFetched";
import { Choice } from "./Choice";
import { defaultPlayers, FRIEND, launch, type Players, withFriends } from "./launch";
import { ScenarioEditor } from "./ScenarioEditor";

const A_PERSON: Pick = { id: PERSON, name: "A person", description: "Someone at this screen." };
const FRIENDS: Pick = {
  id: FRIEND,
  name: "Friends, by link",
  description: "You make their links as the battle starts, and may keep some of the ships.",
};

/** `path` is a scenario, and then perhaps "friends". */
export function SetupPage({ path: [id, company] }: { path: string[] }) {
  const { value: home, error, refresh } = useFetched(api.home, []);
  if (!home) return <Pending error={error} />;
  const offered = home.scenarios.find((offered) => offered.id === id);
  if (!offered)
    return (
      <Pending error="There is no such scenario.">
        <SkippedPacks warnings={home.warnings} onLook={refresh} />
      </Pending>
    );
  const usual = defaultPlayers(offered, home.bots);
  return <Setup offered={offered} bots={home.bots} first={company ? withFriends(usual) : usual} />;
}

function Setup({ offered, bots, first }: { offered: Offered; bots: Pick[]; first: Players }) {
  const [scenario, setScenario] = useState(offered.scenario);
  const [players, setPlayers] = useState(first);
  const { value: muster = offered.muster, error } = useFetched(
    () => api.muster(scenario),
    [scenario],
  );
  const label = Object.values(players).includes(FRIEND) ? "Start and invite" : "Start the battle";
  return (
    <ScenarioEditor
      scenario={scenario}
      onChange={setScenario}
      muster={muster}
      error={error}
      playedBy={({ id }) => (
        <Choice
          label="Played by"
          picks={[A_PERSON, FRIENDS, ...bots]}
          value={players[id] ?? PERSON}
          onChange={(player) => setPlayers({ ...players, [id]: player })}
        />
      )}
      start={{ label, act: () => launch(scenario, players) }}
    >
      <PageHeading title={`Set up: ${scenario.name}`} />
    </ScenarioEditor>
  );
}
