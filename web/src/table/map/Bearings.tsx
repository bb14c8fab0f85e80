import type { Piece } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { painted } from "../../ui/livery";
import { type Table, useTable } from "../table";
import { clamp } from "./camera";
import { bearing, centre, type Point } from "./hexes";
import { type Box, overlap } from "./lettering";

/** In pixels. */
const INSET = 16;
const CAPTION = { width: 110, height: 18 };
/** A narrower map would be hidden by the names. */
const WIDTH_PER_NAME = 120;

interface Arrow extends Point {
  caption: Box;
  degrees: number;
  ships: [Piece, ...Piece[]];
}

/** Arrows round the edge of the screen that point to the ships beyond it. */
export function Bearings() {
  const table = useTable();
  const { width } = table.camera.size.value;
  const all = arrows(table);
  const hasRoomForNames = all.length * WIDTH_PER_NAME <= width;
  return (
    <div class="markers" aria-hidden="true">
      {all.map(({ x, y, degrees, ships }) => (
        <div
          key={ships[0].id}
          class={`bearing ${x > width / 2 ? "leftward" : "rightward"}`}
          style={{ translate: `${Math.round(x)}px ${Math.round(y)}px` }}
        >
          <i style={{ ...painted(table.livery(ships[0].side)), rotate: `${degrees}deg` }} />
          <span>
            {[...grouped(ships, ({ side }) => side)].map(([side, { length }]) => (
              <b key={side} style={painted(table.livery(side))}>
                {table.livery(side).emblem}{" "}
                {ships.length > 1 ? `×${length} ` : hasRoomForNames && ships[0].name}
              </b>
            ))}
          </span>
        </div>
      ))}
    </div>
  );
}

/** Ships whose arrows would overlap share one. */
function arrows({ camera, playback, stage }: Table): Arrow[] {
  const { width, height } = camera.size.value;
  const isInSight = ({ x, y }: Point) => Math.min(x, y, width - x, height - y) > -INSET;
  const found: Arrow[] = [];
  for (const ship of playback.scene.value.pieces.filter(({ kind }) => kind === "ship")) {
    const place = camera.toScreen(stage.moved.value.get(ship.id) ?? centre(ship.at));
    if (isInSight(place)) continue;
    const edge = {
      x: clamp(place.x, INSET, width - INSET),
      y: clamp(place.y, camera.covered.top + INSET, height - camera.covered.bottom - INSET),
    };
    const inward = edge.x > width / 2 ? -1 : 1;
    const caption = { ...CAPTION, x: edge.x + (inward * CAPTION.width) / 2, y: edge.y };
    const shared = found.find((arrow) => overlap(arrow.caption, caption));
    if (shared) shared.ships.push(ship);
    else found.push({ ...edge, caption, degrees: Math.round(bearing(edge, place)), ships: [ship] });
  }
  return found;
}
