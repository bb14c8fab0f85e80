import { useState } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import type { CampaignView, Home, Offered, Pick, Side } from "../server/wire";
import { Choice } from "../setup/Choice";
import { launchWith, type Players, USUAL_OPPONENT } from "../setup/launch";
import { ScenarioEditor } from "../setup/ScenarioEditor";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { Switch } from "../ui/Switch";
import { useFetched } from "../ui/useFetched";
import { counted, listed } from "../ui/words";
import { campaignAt } from "./api";
import { firstLineUp, playableSides, posted, sideOf } from "./lineUp";

const THE_REFEREE: Pick = {
  id: "referee",
  name: "The referee",
  description: "She can hand it to a bot at any time.",
};
/** On the players' side, ships that are nobody's own fall to the host. */
const THE_HOST = { name: "You", description: "At this screen." };

/** From how many times their points the host is warned. A lost ship stays lost. */
const LONG_ODDS = 1.5;

export function SortiePage({ id }: { id: string }) {
  const { value, error } = useFetched(() => Promise.all([api.home(), campaignAt(id).look()]), []);
  if (!value) return <Pending error={error} />;
  const [home, view] = value;
  const scenarios = home.scenarios.filter(
    ({ scenario }) => scenario.game === view.game && !scenario.lesson,
  );
  const first = scenarios.find(({ id }) => id === view.usual_scenario) ?? scenarios[0];
  if (!first) return <Pending error="This game has no scenario." />;
  return <Sortie id={id} view={view} first={first} home={{ ...home, scenarios }} />;
}

interface Props {
  id: string;
  view: CampaignView;
  first: Offered;
  home: Home;
}

function Sortie({ id, view, first, home: { scenarios, bots } }: Props) {
  const ready = view.members.filter(({ dossier }) => dossier && !dossier.why_grounded);
  const grounded = view.members.flatMap(({ dossier }) => dossier?.why_grounded ?? []);
  const unreviewed = view.members.filter(({ dossier }) => dossier?.stage === "submitted");
  const [offered, setOffered] = useState(first);
  const [scenario, setScenario] = useState(() => firstLineUp(first, ready));
  const [chosen, setChosen] = useState<Players>({});
  const [isRefereeing, setRefereeing] = useState(!view.members.some((m) => m.is_referee));
  const campaign = campaignAt(id);
  const { value: muster, error } = useFetched(() => campaign.muster(scenario), [scenario]);
  if (!muster) return <Pending error={error} />;

  const sides = playableSides(offered);
  const points = muster.forces.map(({ points }) => points ?? 0);
  const isOutmatched = scenario.sides.some(
    ({ id }, index) =>
      ready.some((member) => sideOf(scenario, member) === id) &&
      (points[index] ?? 0) * LONG_ODDS < Math.max(...points),
  );
  const playerOf = ({ id }: Side) => chosen[id] ?? USUAL_OPPONENT;
  const choose = (scenarioId: string) => {
    const next = scenarios.find(({ id }) => id === scenarioId) ?? first;
    setOffered(next);
    setScenario(firstLineUp(next, ready));
  };
  const start = () => {
    const players = Object.fromEntries(sides.map((side) => [side.id, playerOf(side)]));
    const battle = { scenario, players, host_referees: isRefereeing, seed: null };
    return launchWith(() => campaign.fight(battle));
  };
  const playedBy = (side: Side) => {
    const theirs = ready.filter((member) => sideOf(scenario, member) === side.id).length;
    return (
      theirs < side.ships.length && (
        <Choice
          label={theirs ? "Their allies are flown by" : "Played by"}
          picks={[...bots, theirs ? { ...THE_REFEREE, ...THE_HOST } : THE_REFEREE]}
          value={playerOf(side)}
          onChange={(player) => setChosen({ ...chosen, [side.id]: player })}
        />
      )
    );
  };
  return (
    <ScenarioEditor
      scenario={scenario}
      onChange={setScenario}
      muster={muster}
      error={error}
      playedBy={playedBy}
      start={{ label: "Start the battle", act: start }}
    >
      <PageHeading title="New battle" back={{ href: links.campaign(id), label: view.name }} />
      {unreviewed.length > 0 && (
        <p class="warning">
          What {listed(unreviewed.map(({ name }) => name))} submitted will not fly in this battle
          unless it is <a href={links.campaign(id)}>reviewed first</a>.
        </p>
      )}
      {isOutmatched && (
        <p class="warning">
          The players are far outmatched on points. You can take enemies away below, or add allies.
        </p>
      )}
      <section class="plate orders" aria-label="The battle">
        <div class="fields">
          <Choice
            label="Scenario"
            picks={scenarios.map(({ id, pack, scenario }) => ({
              id,
              name: scenario.name,
              description: "",
              group: pack,
            }))}
            value={offered.id}
            onChange={choose}
          />
          <label class="field text">
            Call it
            <input
              maxLength={60}
              value={scenario.name}
              onInput={({ currentTarget }) =>
                setScenario({ ...scenario, name: currentTarget.value })
              }
            />
          </label>
        </div>
        <label class="field">
          Briefing, for the players
          <textarea
            maxLength={1000}
            value={scenario.briefing}
            onInput={({ currentTarget }) =>
              setScenario({ ...scenario, briefing: currentTarget.value })
            }
          />
        </label>
        <div class="fields">
          {ready.map((member) => (
            <Choice
              key={member.id}
              label={`${member.name}’s ${member.ship}`}
              picks={[...sides, { id: "", name: "Sits it out" }].map(({ id, name }) => ({
                id,
                name,
                description: wearOf(member.dossier?.wear.length),
              }))}
              value={sideOf(scenario, member)}
              onChange={(side) => setScenario(posted(scenario, member, side))}
            />
          ))}
        </div>
        {grounded.length > 0 && <p class="hint">{grounded.join(" ")}</p>}
        <Switch label="I referee this battle" on={isRefereeing} onToggle={setRefereeing}>
          You see everything, and may step in.
        </Switch>
      </section>
    </ScenarioEditor>
  );
}

function wearOf(scars = 0): string {
  return scars ? `Worn in ${counted(scars, "place")}, unless you refit her first.` : "As new.";
}
