import { useState } from "preact/hooks";
import { links, watchFromStart } from "../routes";
import { api } from "../server/api";
import type { Listed } from "../server/wire";
import { DeleteDialog } from "../ui/DeleteDialog";
import { IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { listed, when } from "../ui/words";

/** So that a long list does not bury the rest of the page. */
const SHOWN_AT_FIRST = 3;

interface Props {
  title: string;
  battles: Listed[];
  onDeleted: () => void;
}

export function BattleList({ title, battles, onDeleted }: Props) {
  const [doomed, setDoomed] = useState<Listed | null>(null);
  const [isWhole, setWhole] = useState(false);
  if (!battles.length) return null;
  const shown = isWhole ? battles : battles.slice(0, SHOWN_AT_FIRST);

  return (
    <section class="battles" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <ul>
        {shown.map((battle) => (
          <li key={battle.id} class="plate">
            <Battle {...battle} />
            <IconButton icon="trash" label="Delete" onClick={() => setDoomed(battle)} />
          </li>
        ))}
      </ul>
      {battles.length > SHOWN_AT_FIRST && (
        <button type="button" class="chip" onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show only the latest" : `Show all ${battles.length}`}
        </button>
      )}
      {doomed && <DeleteBattle {...doomed} onDeleted={onDeleted} onClose={() => setDoomed(null)} />}
    </section>
  );
}

type Deletion = Pick<Listed, "id" | "name"> & { onDeleted: () => void; onClose: () => void };

export function DeleteBattle({ id, name, onDeleted, onClose }: Deletion) {
  const remove = () => api.delete(id).then(onDeleted, complain).finally(onClose);
  return (
    <DeleteDialog what="battle" name={name} onKeep={onClose} onDelete={remove}>
      The battle and its replay will be gone for good.
    </DeleteDialog>
  );
}

function Battle({ id, name, turn, turn_name, outcome, updated, guests }: Listed) {
  return (
    <>
      <div>
        <b>{name}</b>
        <p class="hint">
          {outcome?.reason ?? (turn ? `${turn_name} ${turn}` : "Placing ships")} · {when(updated)}
        </p>
        {guests.length > 0 && <p class="hint">With {listed(guests)}</p>}
      </div>
      {outcome ? (
        <button type="button" class="button" onClick={() => watchFromStart(id)}>
          Replay
        </button>
      ) : (
        <a class="button" href={links.battle(id)}>
          Resume
        </a>
      )}
    </>
  );
}
