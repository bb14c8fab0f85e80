import type { ComponentChildren } from "preact";
import type { MatSide, Muster } from "../server/wire";
import { Hangar, shelvesFor } from "../setup/Hangar";
import { Drawer } from "./Drawer";

interface Props {
  side: MatSide;
  muster?: Muster;
  onPick: (hull: string) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function ShipPicker({ side, muster, onPick, onClose, children }: Props) {
  const anyForce = muster?.forces[0];
  const force = anyForce && { ...anyForce, hulls: side.hulls ?? anyForce.hulls };
  return (
    <Drawer title={side.name} onClose={onClose}>
      {force ? (
        <Hangar shelves={shelvesFor(force, muster)} force={force} onPick={onPick} />
      ) : (
        <p role="status">Loading…</p>
      )}
      {children}
    </Drawer>
  );
}
