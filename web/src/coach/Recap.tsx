import { isHost } from "../links/caller";
import { RuleLink } from "../rules/RuleLink";
import { api } from "../server/api";
import { defaultPlayers, launch } from "../setup/launch";
import { Icon } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { Topics } from "./CoachPanel";
import type { Coach } from "./coach";

/** At the end of a lesson: what she did not get to, or did before she was told, and what to play next. */
export function Recap({ coach }: { coach: Coach }) {
  if (!coach.coaching.value) return null;
  const { topics, next } = coach.coaching.value;
  const missed = topics.filter(({ name, is_met }) => !is_met || !coach.told.value.includes(name));
  return (
    <section class="recap" aria-label="The lesson">
      <Topics topics={topics} />
      {missed.length > 0 && <h3>For next time</h3>}
      {missed.map(({ name, text, rule }) => (
        <p key={name}>
          <b>{name}.</b> {text} <RuleLink id={rule} />
        </p>
      ))}
      {next && isHost() && <NextBattle id={next} />}
    </section>
  );
}

function NextBattle({ id }: { id: string }) {
  const { value: home } = useFetched(api.home, []);
  const offered = home?.scenarios.find((offered) => offered.id === id);
  if (!home || !offered) return null;
  const { scenario } = offered;
  return (
    <div class="next-battle">
      <button
        type="button"
        class="button primary"
        onClick={() => launch(scenario, defaultPlayers(offered, home.bots))}
      >
        <Icon name="play" /> Next battle: {scenario.name}
      </button>
      <p class="hint">{scenario.briefing}</p>
    </div>
  );
}
