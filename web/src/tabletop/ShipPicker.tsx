import type { ComponentChildren } from "preact";
import type { MatSide, Muster } from "../server/wire";
import { Hangar, shelvesFor } from "../setup/Hangar";
import { Drawer } from "./Drawer";

interface Props {
  side: MatSide;
  muster?: Muster;
  onPick: (hull: string) => void;
  onClose: () => void;
  /** With a footer, it stays open for one pick after another. */
  footer?: ComponentChildren;
}

export function ShipPicker({ side, muster, onPick, onClose, footer }: Props) {
  const anyForce = muster?.forces[0];
  const force = anyForce && { ...anyForce, hulls: side.hulls ?? anyForce.hulls };
  return (
    <Drawer title={side.name} onClose={onClose}>
      {force ? (
        <div data-repeats={footer ? true : undefined}>
          <Hangar shelves={shelvesFor(force, muster)} force={force} onPick={onPick} />
        </div>
      ) : (
        <p role="status">Loading…</p>
      )}
      {footer}
    </Drawer>
  );
}
