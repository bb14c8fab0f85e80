import { painted } from "../../ui/livery";
import { useTable } from "../table";
import { clamp } from "./camera";
import { bearing, centre } from "./hexes";

const INSET = 16;

/** Arrows round the edge of the screen that point to the ships beyond it. */
export function Bearings() {
  const table = useTable();
  const { width, height } = table.camera.size.value;
  const ships = table.playback.scene.value.pieces.filter(({ kind }) => kind === "ship");
  return (
    <div class="markers" aria-hidden="true">
      {ships.map(({ id, at, side, name }) => {
        const ship = table.camera.toScreen(table.stage.moved.value.get(id) ?? centre(at));
        if (Math.min(ship.x, ship.y, width - ship.x, height - ship.y) > -INSET) return null;
        const edge = {
          x: clamp(ship.x, INSET, width - INSET),
          y: clamp(ship.y, table.camera.covered + INSET, height - INSET),
        };
        const style = { ...painted(table.livery(side)), translate: `${edge.x}px ${edge.y}px` };
        return (
          <div
            key={id}
            class={`bearing ${edge.x > width / 2 ? "leftward" : "rightward"}`}
            style={style}
          >
            <i style={{ rotate: `${bearing(edge, ship)}deg` }} />
            <span>{name}</span>
          </div>
        );
      })}
    </div>
  );
}
