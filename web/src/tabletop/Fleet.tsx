import { useState } from "preact/hooks";
import { links } from "../routes";
import type { MatShip, MatSide } from "../server/wire";
import { HealthBar } from "../ui/HealthBar";
import { Icon } from "../ui/Icon";
import { livery } from "../ui/livery";
import { Silhouette } from "../ui/Silhouette";
import { useFetched } from "../ui/useFetched";
import { tabletop } from "./api";
import { useMat } from "./mat";
import { Rows } from "./Rows";
import { ShipPicker } from "./ShipPicker";

interface Props {
  open?: MatShip;
  onHit: (ship: string) => void;
}

export function Fleet({ open, onHit }: Props) {
  const mat = useMat();
  const { sides, ships, cards, initiative } = mat.view;
  const [adding, setAdding] = useState<MatSide | null>(null);
  return (
    <section class="mat-pane mat-fleet" aria-label="Ships">
      {!cards && initiative && <Rows rows={[initiative]} />}
      {sides.map((side) => {
        const force = ships.filter(({ sheet }) => sheet.side === side.id);
        return (
          <section key={side.id} aria-label={side.name} style={mat.paint(side.id)}>
            <header>
              <h2>
                {livery(sides, side.id).emblem} {side.name}
              </h2>
              {force.length < side.most && (
                <button type="button" class="button" onClick={() => setAdding(side)}>
                  <Icon name="plus" /> Add a ship
                </button>
              )}
            </header>
            <ul class="mat-list">
              {force.map((ship) => (
                <Berth key={ship.sheet.piece} ship={ship} open={open} onHit={onHit} />
              ))}
            </ul>
          </section>
        );
      })}
      {adding && <Reinforcements side={adding} onClose={() => setAdding(null)} />}
    </section>
  );
}

function Berth({ ship, open, onHit }: Props & { ship: MatShip }) {
  const { id } = useMat();
  const { piece, name, fate, alerts, health } = ship.sheet;
  return (
    <li class={fate ? "plate mat-berth gone" : "plate mat-berth"}>
      <a href={links.tabletop(id, "ships", piece)} aria-current={ship === open}>
        <Silhouette art={ship.art} />
        <span>
          <b>{name}</b>
          <small>{fate || ship.glance}</small>
          {alerts.length > 0 && <small class="mat-alerts">{alerts.join(" · ")}</small>}
          {!fate && <HealthBar health={health} />}
        </span>
      </a>
      {!fate && (
        <button
          type="button"
          class="button"
          aria-label={`Hit ${name}`}
          onClick={() => onHit(piece)}
        >
          Hit
        </button>
      )}
    </li>
  );
}

function Reinforcements({ side, onClose }: { side: MatSide; onClose: () => void }) {
  const mat = useMat();
  const { value: supplies } = useFetched(tabletop.supplies, []);
  const join = async (ship: string) =>
    (await mat.send({ do: "join", side: side.id, ship })) && onClose();
  return <ShipPicker side={side} muster={supplies?.muster} onPick={join} onClose={onClose} />;
}
