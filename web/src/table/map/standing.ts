/** Where each piece is drawn, which is not always the middle of its hex. */

import type { Piece } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { type Placement, placed } from "../playback/flight";
import { centre, towards } from "./hexes";

export interface Standing {
  piece: Piece;
  place: Placement;
  /** Below 1 when it has had to make room. */
  scale: number;
}

const BOTTOM_FIRST: Piece["kind"][] = ["terrain", "marker", "ship", "ordnance"];
const ELBOW_ROOM = 40;
const CROWDED_SCALE = 0.72;

export function standings(pieces: Piece[], moved: ReadonlyMap<string, Placement>): Standing[] {
  const placeOf = (piece: Piece): Placement => {
    const original = pieces.find(({ id }) => id === piece.double_of);
    const [own, flown] = [placed([piece.at, piece.facing]), moved.get((original ?? piece).id)];
    if (!flown || !original) return flown ?? own;
    const { x, y } = centre(original.at);
    return { ...flown, x: flown.x + own.x - x, y: flown.y + own.y - y };
  };
  const all = pieces
    .toSorted((a, b) => BOTTOM_FIRST.indexOf(a.kind) - BOTTOM_FIRST.indexOf(b.kind))
    .map((piece) => ({ piece, place: placeOf(piece), scale: 1 }));
  const crowds = grouped(all, ({ piece, place }) =>
    isNamed(piece) || piece.double_of ? [place.x, place.y].join() : piece.id,
  );
  return [...crowds.values()].flatMap((crowd) => (crowd.length > 1 ? fannedOut(crowd) : crowd));
}

export function isNamed({ kind, double_of }: Piece): boolean {
  return (kind === "ship" || kind === "marker") && !double_of;
}

function fannedOut(crowd: Standing[]): Standing[] {
  const room = ELBOW_ROOM * Math.max(1, Math.sqrt(crowd.length / 3));
  return crowd.map(({ piece, place }, index) => {
    const aside = towards(place, (360 * index) / crowd.length - 90, room);
    return { piece, place: { ...place, ...aside }, scale: CROWDED_SCALE };
  });
}
