import { useState } from "preact/hooks";
import { DeleteBattle } from "../home/BattleList";
import { isHost } from "../links/caller";
import { links, watchFromStart } from "../routes";
import type { CampaignView, Engagement } from "../server/wire";
import { Icon, IconButton } from "../ui/Icon";
import { listed, when } from "../ui/words";

export function CallsToBattle({ view }: { view: CampaignView }) {
  return view.battles
    .filter(({ is_mine, outcome }) => is_mine && !outcome)
    .map(({ id, name }) => (
      <section key={id} class="plate call" aria-label="A battle awaits you">
        <div role="status">
          <p class="eyebrow">A battle awaits you</p>
          <h2>{name}</h2>
        </div>
        <a class="button primary" href={links.battle(id)}>
          <Icon name="play" /> To battle
        </a>
      </section>
    ));
}

export function BattleRecord({ view, onDeleted }: { view: CampaignView; onDeleted: () => void }) {
  const [doomed, setDoomed] = useState<Engagement | null>(null);
  if (!view.battles.length) return null;
  return (
    <section class="battles" aria-label="Battles">
      <h2 class="eyebrow">Battles</h2>
      <ul>
        {view.battles.map((battle) => (
          <li key={battle.id} class="plate">
            <div>
              <b>{battle.name}</b>
              <p class="hint">
                {battle.outcome?.reason ?? "Under way"} · {when(battle.began)}
              </p>
              {battle.players.length > 0 && <p class="hint">With {listed(battle.players)}</p>}
            </div>
            {!battle.is_deleted && <Way battle={battle} canRule={view.can_rule} />}
            {!battle.is_deleted && isHost() && (
              <IconButton icon="trash" label="Delete" onClick={() => setDoomed(battle)} />
            )}
          </li>
        ))}
      </ul>
      {doomed && <DeleteBattle {...doomed} onDeleted={onDeleted} onClose={() => setDoomed(null)} />}
    </section>
  );
}

function Way({ battle, canRule }: { battle: Engagement; canRule: boolean }) {
  return battle.outcome ? (
    <button type="button" class="button" onClick={() => watchFromStart(battle.id)}>
      Replay
    </button>
  ) : (
    <a class="button" href={links.battle(battle.id)}>
      {battle.is_mine || canRule ? "Resume" : "Watch"}
    </a>
  );
}
