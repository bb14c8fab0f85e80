import { useState } from "preact/hooks";
import type { Force, Hull, Muster, Pick } from "../server/wire";
import { Silhouette } from "../ui/Silhouette";

interface Shelf {
  pack: Pick;
  hulls: Hull[];
}

/** The hulls that a force may field, pack by pack. */
export function shelvesFor(force: Force, { hulls, packs }: Muster): Shelf[] {
  const allowed = hulls.filter(({ id }) => force.hulls.includes(id));
  return packs
    .map((pack) => ({ pack, hulls: allowed.filter((hull) => hull.pack === pack.id) }))
    .filter(({ hulls }) => hulls.length > 0);
}

interface Props {
  shelves: Shelf[];
  force: Force;
  onPick: (hull: string) => void;
}

/** One pack's hulls at a time, beginning with the pack of the force's first ship. */
export function Hangar({ shelves, force, onPick }: Props) {
  const home = shelves.find(({ hulls }) => hulls.some(({ id }) => id === force.ships[0]?.hull));
  const [opened, setOpened] = useState(home?.pack.id);
  const shelf = shelves.find(({ pack }) => pack.id === opened) ?? shelves[0];
  return (
    <fieldset class="hangar">
      <legend>Add a ship</legend>
      {shelves.length > 1 && (
        <div class="shelves">
          {shelves.map(({ pack }) => (
            <button
              key={pack.id}
              type="button"
              class="chip"
              title={pack.description}
              aria-pressed={pack === shelf?.pack}
              onClick={() => setOpened(pack.id)}
            >
              {pack.name}
            </button>
          ))}
        </div>
      )}
      {shelf?.hulls.map(({ id, name, description, points, art, illegal }) => (
        <button key={id} type="button" title={description} onClick={() => onPick(id)}>
          <Silhouette art={art} />
          <span>
            <span class="spoken">Add</span> {name}
          </span>
          <small>
            {points} {force.may_roll_crews ? "+ crew" : "points"}
            {illegal && ", illegal"}
          </small>
        </button>
      ))}
    </fieldset>
  );
}
