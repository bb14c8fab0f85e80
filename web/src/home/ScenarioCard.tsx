import { links } from "../routes";
import { PERSON } from "../server/api";
import type { Force, Hull, Offered, Pick } from "../server/wire";
import { defaultPlayers, launch } from "../setup/launch";
import { Icon } from "../ui/Icon";
import { livery, painted } from "../ui/livery";
import { Silhouette } from "../ui/Silhouette";

interface Props {
  offered: Offered;
  bots: Pick[];
  /** A game's first scenario is the one to try first, and is drawn large. */
  leads: boolean;
}

export function ScenarioCard({ offered, bots, leads }: Props) {
  const { id, pack, scenario, muster } = offered;
  const players = defaultPlayers(offered, bots);
  return (
    <article class={`scenario plate ${leads ? "leading" : ""}`} aria-label={scenario.name}>
      <div class="line-up">
        {scenario.sides.map((side, index) => (
          <figure key={side.id} class={side.edge} style={painted(livery(scenario.sides, side.id))}>
            <Formation force={muster.forces[index]} hulls={muster.hulls} />
            <figcaption>
              {players[side.id] === PERSON && "You: "}
              {side.name} <span>{muster.forces[index]?.points} points</span>
            </figcaption>
          </figure>
        ))}
      </div>
      <div class="scenario-text">
        <div>
          <p class="eyebrow">{pack}</p>
          <h3>{scenario.name}</h3>
        </div>
        <p>{scenario.briefing}</p>
        <footer>
          <button
            type="button"
            class={leads ? "button play primary" : "button play"}
            onClick={() => launch(scenario, players)}
          >
            <Icon name="play" /> Play
          </button>
          <a class="button" href={links.setup(id, "friends")} title="Play with friends, by link">
            Invite
          </a>
          <a class="button" href={links.setup(id)}>
            Set up
          </a>
        </footer>
      </div>
    </article>
  );
}

function Formation({ force, hulls }: { force?: Force; hulls: Hull[] }) {
  return (
    <div class="formation">
      {force?.ships.map((ship, index) => {
        const hull = hulls.find(({ id }) => id === ship.hull);
        return (
          <span key={index} title={hull?.name} style={{ "--size": (hull?.art.size ?? 100) / 100 }}>
            <Silhouette art={hull?.art} />
          </span>
        );
      })}
    </div>
  );
}
