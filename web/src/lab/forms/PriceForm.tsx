import { Choice } from "../../setup/Choice";
import { grouped } from "../../ui/grouped";
import type { Menu } from "../wire";
import { Arena, kindred, USUAL_ARENA } from "./Arena";
import { Asker } from "./Asker";
import { Amount, Chips, PackChoice, pickOf } from "./controls";
import { useEntries } from "./remembered";

const BLANK = { things: [] as string[], on: "", against: [] as string[] };
const ANY_SHIP = { id: "", name: "One that suits it", description: "" };

export function PriceForm({ menu }: { menu: Menu }) {
  const [entries, change] = useEntries("price", {
    ...BLANK,
    ...USUAL_ARENA,
    pack: "",
    precision: null as number | null,
  });
  const stocked = { ...menu, packs: menu.packs.filter(({ things }) => things.length) };
  const pack = stocked.packs.find(({ id }) => id === entries.pack) ?? stocked.packs[0];
  if (!pack) return null;

  const packs = kindred(menu, pack);
  const chosen = pack.things.filter(({ id }) => entries.things.includes(id));
  const isCarried = chosen.some(({ kind }) => kind !== "ship");
  const carriers = packs.flatMap(({ ships, name }) => ships.map((ship) => pickOf(ship, name)));
  const things = chosen.map(({ id }) => id);
  const rare = (
    <>
      <Arena packs={packs} value={entries} onChange={change}>
        <Amount
          label="To within"
          hint="Plays on until the worth is known to this many points, either way."
          min={0.01}
          max={10_000}
          step="any"
          value={entries.precision}
          onChange={(precision) => change({ precision })}
        />
      </Arena>
      <Chips
        label="Opponents, in place of the lab's own spread"
        offers={packs.flatMap(({ ships }) => ships)}
        chosen={entries.against}
        onChange={(against) => change({ against })}
      />
    </>
  );
  return (
    <Asker
      inquiry={{
        ...entries,
        study: "price",
        pack: pack.id,
        things,
        on: isCarried ? entries.on : "",
      }}
      lacking={things.length ? "" : "Pick one or more things to price."}
      games="For each thing."
      rare={rare}
    >
      <div class="fields">
        <PackChoice
          menu={stocked}
          value={pack.id}
          onChange={(pack) => change({ ...BLANK, rules: [], pack })}
        />
      </div>
      {[...grouped(pack.things, ({ kind }) => kind)].map(([kind, offers]) => (
        <Chips
          key={kind}
          label={kind}
          offers={offers}
          chosen={things}
          onChange={(things) => change({ things })}
        />
      ))}
      {isCarried && (
        <div class="fields">
          <Choice
            label="On which ship?"
            picks={[ANY_SHIP, ...carriers]}
            value={entries.on}
            onChange={(on) => change({ on })}
          />
        </div>
      )}
    </Asker>
  );
}
