import { useState } from "preact/hooks";
import { DeleteBattle } from "../home/BattleList";
import { isHost } from "../links/caller";
import { links, watchFromStart } from "../routes";
import type { CampaignView, Engagement } from "../server/wire";
import { Icon, IconButton } from "../ui/Icon";
import { listed, when } from "../ui/words";

/** The unfinished battles that she has a part in. The host has one only when she is asked. */
export function calls({ battles, can_rule }: CampaignView): Engagement[] {
  const isReferee = can_rule && !isHost();
  return battles.filter(
    ({ outcome, is_deleted, is_mine, is_my_turn }) =>
      !outcome && !is_deleted && (is_mine || is_my_turn || isReferee),
  );
}

function turnIn({ is_my_turn, waiting_for }: Engagement): string {
  if (is_my_turn) return "Your turn";
  return waiting_for.length ? `Waiting for ${listed(waiting_for)}` : "Under way";
}

export function CallsToBattle({ view }: { view: CampaignView }) {
  return calls(view).map((battle) => (
    <section key={battle.id} class="plate call" aria-label="A battle awaits you">
      <div role="status">
        <p class="eyebrow">A battle awaits you</p>
        <h2>{battle.name}</h2>
        <p>{turnIn(battle)}</p>
      </div>
      <a class="button primary" href={links.battle(battle.id)}>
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
                {battle.outcome?.reason ?? turnIn(battle)} · {when(battle.began)}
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
