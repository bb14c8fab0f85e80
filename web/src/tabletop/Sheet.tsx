import { useState } from "preact/hooks";
import type { MatShip } from "../server/wire";
import { SheetBlock } from "../table/panels/SheetBlock";
import { HealthBar } from "../ui/HealthBar";
import { Icon } from "../ui/Icon";
import { Silhouette } from "../ui/Silhouette";
import { Corrections } from "./Corrections";
import { useMat } from "./mat";
import { Key, Rows } from "./Rows";
import { Tracks } from "./Tracks";

export function Sheet({ ship }: { ship: MatShip }) {
  const mat = useMat();
  const [correcting, setCorrecting] = useState(false);
  const { piece, side, name, subtitle, health, fate, alerts, blocks } = ship.sheet;
  const ofKind = (kind: string) =>
    blocks
      .filter((block) => block.kind === kind)
      .map((block, index) => <SheetBlock key={index} block={block} />);
  return (
    <article class="mat-pane mat-sheet sheet" aria-label={name} style={mat.paint(side)}>
      <header>
        <Silhouette art={ship.art} />
        <div>
          <h2>{name}</h2>
          <p>{subtitle}</p>
        </div>
        <button type="button" class="button" onClick={() => setCorrecting(true)}>
          <Icon name="tools" /> Edit
        </button>
        <HealthBar health={health} />
      </header>
      {[...(fate ? [fate] : []), ...alerts].map((alert) => (
        <p key={alert} class="warning">
          {alert}
        </p>
      ))}
      {ofKind("meters")}
      <Tracks ship={piece} tracks={blocks.filter((block) => block.kind === "track")} />
      <Rows rows={ship.stores} />
      {ofKind("table")}
      <div class="mat-fates">
        {ship.fates.map((key) => (
          <Key key={key.id} of={key} />
        ))}
      </div>
      {correcting && <Corrections ship={ship} onClose={() => setCorrecting(false)} />}
    </article>
  );
}
