import type { Menu } from "../wire";
import { Arena, kindred, USUAL_ARENA } from "./Arena";
import { Asker } from "./Asker";
import { Chips, PackChoice } from "./controls";
import { useEntries } from "./remembered";

export function AuditForm({ menu }: { menu: Menu }) {
  const [entries, change] = useEntries("audit", { ...USUAL_ARENA, pack: "", only: [] as string[] });
  const pack = menu.packs.find(({ id }) => id === entries.pack) ?? menu.packs[0];
  if (!pack) return null;
  return (
    <Asker
      inquiry={{ ...entries, study: "audit", pack: pack.id }}
      games="For each pair of ships."
      rare={<Arena packs={kindred(menu, pack)} value={entries} onChange={change} />}
    >
      <div class="fields">
        <PackChoice
          menu={menu}
          value={pack.id}
          onChange={(pack) => change({ pack, only: [], rules: [] })}
        />
      </div>
      <Chips
        label="All its ships, or only these"
        offers={pack.ships}
        chosen={entries.only}
        onChange={(only) => change({ only })}
      />
    </Asker>
  );
}
