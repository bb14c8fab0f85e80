import "./setup.css";
import { useState } from "preact/hooks";
import { RuleLink } from "../rules/RuleLink";
import { api, PERSON } from "../server/api";
import type { Offered, Pick, Side } from "../server/wire";
import { Icon } from "../ui/Icon";
import { livery } from "../ui/livery";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { Switch } from "../ui/Switch";
import { useFetched } from "../ui/useFetched";
import { Choice } from "./Choice";
import { ForceEditor } from "./ForceEditor";
import { defaultPlayers, FRIEND, launch, type Players, withFriends } from "./launch";

const A_PERSON: Pick = { id: PERSON, name: "A person", description: "Someone at this screen." };
const FRIENDS: Pick = {
  id: FRIEND,
  name: "Friends, by link",
  description: "You make their links as the battle starts, and may keep some of the ships.",
};

/** `path` is a scenario, and then perhaps "friends". */
export function SetupPage({ path: [id, company] }: { path: string[] }) {
  const { value: home, error } = useFetched(api.home, []);
  if (!home) return <Pending error={error} />;
  const offered = home.scenarios.find((offered) => offered.id === id);
  if (!offered) return <Pending error="There is no such scenario." />;
  const usual = defaultPlayers(offered, home.bots);
  return <Setup offered={offered} bots={home.bots} first={company ? withFriends(usual) : usual} />;
}

/** Edits a scenario. The points, the choices and the faults are all the server's verdict on it. */
function Setup({ offered, bots, first }: { offered: Offered; bots: Pick[]; first: Players }) {
  const [scenario, setScenario] = useState(offered.scenario);
  const [players, setPlayers] = useState(first);
  const { value: muster = offered.muster, error } = useFetched(
    () => api.muster(scenario),
    [scenario],
  );
  const problems = error
    ? [error]
    : muster.problems.map(({ where, message }) => `${where}: ${message}`);

  const setSide = (index: number, side: Side) =>
    setScenario({ ...scenario, sides: scenario.sides.with(index, side) });
  const setOption = (id: string, on: boolean) =>
    setScenario({ ...scenario, options: { ...scenario.options, [id]: on } });

  return (
    <main class="page setup">
      <PageHeading title={`Set up: ${scenario.name}`} />
      <div class="forces">
        {scenario.sides.map((side, index) => {
          const force = muster.forces[index];
          return (
            force && (
              <ForceEditor
                key={side.id}
                side={side}
                force={force}
                muster={muster}
                livery={livery(scenario.sides, side.id)}
                onChange={(side) => setSide(index, side)}
              >
                {!force.automatic && (
                  <Choice
                    label="Played by"
                    picks={[A_PERSON, FRIENDS, ...bots]}
                    value={players[side.id] ?? PERSON}
                    onChange={(player) => setPlayers({ ...players, [side.id]: player })}
                  />
                )}
              </ForceEditor>
            )
          );
        })}
      </div>
      <section class="plate options" aria-label="Optional rules">
        <h2>Optional rules</h2>
        {muster.switches.map(({ id, name, description, rule, on }) => (
          <Switch
            key={id}
            label={name}
            on={Boolean(scenario.options[id] ?? on)}
            onToggle={(on) => setOption(id, on)}
          >
            {description} <RuleLink id={rule} />
          </Switch>
        ))}
      </section>
      <footer class="plate">
        <p class="hint">{muster.forces.map(({ points }) => points).join(" against ")} points</p>
        <div role="alert">
          {problems.map((problem) => (
            <p key={problem} class="warning">
              {problem}
            </p>
          ))}
        </div>
        <button
          type="button"
          class="button primary"
          disabled={problems.length > 0}
          onClick={() => launch(scenario, players)}
        >
          <Icon name="play" />{" "}
          {Object.values(players).includes(FRIEND) ? "Start and invite" : "Start the battle"}
        </button>
      </footer>
    </main>
  );
}
