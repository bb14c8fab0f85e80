import type { Hex } from "../../server/wire";
import type { Table } from "../table";
import { RING_ROOM } from "./FacingRing";
import { centre, sameHex } from "./hexes";

/** A click on a hex answers the question if it can, and otherwise selects the ship there. */
export function tap(table: Table, at: Hex) {
  const question = table.question.value;
  if (question) {
    const spot = question.spots.value.find((spot) => sameHex(spot.at, at));
    question.opened.value = null;
    if (spot) return question.choose(spot);
    if (question.plot?.pick(at)) return table.camera.makeRoom(centre(at), RING_ROOM);
  }
  const { pieces } = table.playback.scene.value;
  const ship = pieces.find((piece) => piece.kind === "ship" && sameHex(piece.at, at));
  if (ship) table.select(ship.id);
}
