import { useState } from "preact/hooks";
import { links, watchFromStart } from "../routes";
import { api } from "../server/api";
import type { Listed } from "../server/wire";
import { DeleteDialog } from "../ui/DeleteDialog";
import { IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { listed, when } from "../ui/words";

interface Props {
  title: string;
  battles: Listed[];
  onDeleted: () => void;
}

export function BattleList({ title, battles, onDeleted }: Props) {
  const [doomed, setDoomed] = useState<Listed | null>(null);
  if (!battles.length) return null;

  const spare = () => setDoomed(null);
  const remove = ({ id }: Listed) => api.delete(id).then(onDeleted, complain).finally(spare);
  return (
    <section class="battles" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <ul>
        {battles.map((battle) => (
          <li key={battle.id} class="plate">
            <Battle {...battle} />
            <IconButton icon="trash" label="Delete" onClick={() => setDoomed(battle)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <DeleteDialog
          what="battle"
          name={doomed.name}
          onKeep={spare}
          onDelete={() => remove(doomed)}
        >
          The battle and its replay will be gone for good.
        </DeleteDialog>
      )}
    </section>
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
