import { useEffect, useState } from "preact/hooks";
import { links } from "../routes";
import type { MatEntrant, MatSide, MatSupplies } from "../server/wire";
import { Icon, IconButton } from "../ui/Icon";
import { livery, painted } from "../ui/livery";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { Silhouette } from "../ui/Silhouette";
import { useFetched } from "../ui/useFetched";
import { counted } from "../ui/words";
import { tabletop } from "./api";
import { ShipPicker } from "./ShipPicker";
import { useSetUp } from "./setUp";

/** A side is held by its place, so that its ships stay when the deck is changed. */
type Picked = Omit<MatEntrant, "side"> & { side: number };

interface Draft {
  name: string;
  deck: string;
  ships: Picked[];
}

const DRAFT_KEY = "starhex.tabletop.draft.1";
const BLANK: Draft = { name: "", deck: "", ships: [] };

function kept(): Draft {
  try {
    return { ...BLANK, ...JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "{}") };
  } catch {
    return BLANK;
  }
}

export function NewTable() {
  const { value: supplies, error } = useFetched(tabletop.supplies, []);
  return supplies ? <Form {...supplies} /> : <Pending error={error} />;
}

function Form({ decks, muster }: MatSupplies) {
  const [draft, setDraft] = useState(kept);
  const [adding, setAdding] = useState<number | null>(null);
  const [busy, setUp] = useSetUp();
  useEffect(() => sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft)), [draft]);

  const deck = decks.find(({ id }) => id === draft.deck) ?? decks[0];
  const sides = deck?.sides ?? [];
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const force = ({ hulls, most }: MatSide, place: number) =>
    draft.ships
      .filter(({ side, ship }) => side === place && (hulls?.includes(ship) ?? true))
      .slice(0, most);
  const ships = sides.flatMap((side, place) =>
    force(side, place).map((each) => ({ ...each, side: side.id })),
  );
  const picking = adding === null ? undefined : sides[adding];
  const add = (ship: string) => {
    if (!picking || adding === null) return;
    change({ ships: [...draft.ships, { side: adding, ship, name: "" }] });
    if (force(picking, adding).length + 1 >= picking.most) setAdding(null);
  };
  const replace = (old: Picked, ...fresh: Picked[]) =>
    change({ ships: draft.ships.flatMap((each) => (each === old ? fresh : [each])) });

  return (
    <main class="page mat mat-lobby">
      <PageHeading title="Pick your own" back={{ href: links.tabletop(), label: "All tables" }} />
      <label class="mat-field">
        <span class="eyebrow">Name of the table</span>
        <input
          maxLength={60}
          placeholder="Optional"
          value={draft.name}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      </label>
      <fieldset class="mat-chips">
        <legend>Deck</legend>
        {decks.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="chip"
            aria-pressed={id === deck?.id}
            onClick={() => change({ deck: id })}
          >
            {name}
          </button>
        ))}
      </fieldset>
      {sides.map((side, place) => (
        <section key={side.id} aria-label={side.name} style={painted(livery(sides, side.id))}>
          <h2 class="eyebrow">{side.name}</h2>
          <ul class="mat-list">
            {force(side, place).map((each, index) => {
              const hull = muster.hulls.find(({ id }) => id === each.ship);
              return (
                <li key={index} class="plate mat-picked">
                  <Silhouette art={hull?.art} />
                  <input
                    aria-label={`Name of the ${hull?.name}`}
                    maxLength={60}
                    placeholder={hull?.name ?? each.ship}
                    value={each.name}
                    onInput={({ currentTarget }) =>
                      replace(each, { ...each, name: currentTarget.value })
                    }
                  />
                  <IconButton icon="trash" label="Remove" onClick={() => replace(each)} />
                </li>
              );
            })}
          </ul>
          {force(side, place).length < side.most && (
            <button type="button" class="button" onClick={() => setAdding(place)}>
              <Icon name="plus" /> Add ships
            </button>
          )}
        </section>
      ))}
      <button
        type="button"
        class="button primary mat-start"
        disabled={busy || !ships.length}
        onClick={() => setUp({ name: draft.name, deck: deck?.id, ships })}
      >
        Start
      </button>
      {picking && adding !== null && (
        <ShipPicker
          side={picking}
          muster={muster}
          onPick={add}
          onClose={() => setAdding(null)}
          footer={
            <button type="button" class="button primary mat-start" onClick={() => setAdding(null)}>
              Done: {counted(force(picking, adding).length, "ship")}
            </button>
          }
        />
      )}
    </main>
  );
}
