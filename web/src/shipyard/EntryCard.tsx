import { useState } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import type { Shelf, Shown } from "../server/wire";
import { launchWith } from "../setup/launch";
import { DeleteDialog } from "../ui/DeleteDialog";
import { complain } from "../ui/Notice";
import { Silhouette } from "../ui/Silhouette";

interface CardProps {
  shelf: Shelf;
  entry: Shown;
  onChanged: () => void;
}

export function EntryCard({ shelf, entry, onChanged }: CardProps) {
  const [asking, setAsking] = useState(false);
  const { id, name, description, points, art, is_own, is_shipped, illegal } = entry;
  const address = links.design(shelf.game, shelf.id, id);
  const verb = is_shipped ? "Restore" : "Delete";
  const fly = async () => {
    const { work } = await api.shipyard.open([shelf.game, shelf.id, id]);
    await launchWith(() => api.shipyard.fly(work));
  };
  const remove = () => {
    setAsking(false);
    api.shipyard.delete([shelf.game, shelf.id, id]).then(onChanged, complain);
  };
  return (
    <li class="plate" aria-label={name}>
      {art && <Silhouette art={art} />}
      <div>
        <h4>
          {name} {illegal && <b class="illegal">Illegal</b>}
          {points !== null && <span class="cost">{points} points</span>}
        </h4>
        <p class="hint">{description}</p>
        <p class="deeds">
          {is_own && <a href={address}>Edit</a>}
          {shelf.can_copy && <a href={`${address}/copy`}>Copy</a>}
          {!is_own && <a href={address}>House-rule it</a>}
          {shelf.can_fly && (
            <button type="button" onClick={() => fly().catch(complain)}>
              Fly it
            </button>
          )}
          {is_own && (
            <button type="button" onClick={() => setAsking(true)}>
              {verb}
            </button>
          )}
        </p>
      </div>
      {asking && (
        <DeleteDialog
          what="design"
          name={name}
          verb={verb}
          onKeep={() => setAsking(false)}
          onDelete={remove}
        >
          A copy of your file is kept in its pack’s folder, in .deleted.
        </DeleteDialog>
      )}
    </li>
  );
}
