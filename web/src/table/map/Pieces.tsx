import { memo } from "preact/compat";
import type { Piece } from "../../server/wire";
import { classes } from "../../ui/classes";
import { grouped } from "../../ui/grouped";
import { painted } from "../../ui/livery";
import { Artwork } from "../../ui/Silhouette";
import type { Placement } from "../playback/flight";
import { useTable } from "../table";
import { Shadow } from "./Altitude";
import { bearing, centre, gap, HEX, type Point } from "./hexes";
import { Labels } from "./Labels";
import { bulk } from "./sizes";
import { isNamed, type Standing, standings } from "./standing";

export function Pieces() {
  const { playback, stage } = useTable();
  const afloat = playback.scene.value.pieces.filter(({ id }) => !stage.wrecked.value.includes(id));
  const standing = standings(afloat, stage.moved.value);
  const ships = standing.filter(({ piece }) => isNamed(piece));
  const stacks = grouped(standing, ({ piece: { id, kind, side, art }, place: { x, y } }) =>
    kind === "ordnance" ? [side, art, x, y].join() : id,
  );
  const isOverShip = ({ x, y }: Placement) =>
    ships.some(({ place }) => place.x === x && place.y === y);
  return (
    <g>
      {[...stacks.values()].map(([top, ...beneath]) =>
        top.piece.kind === "ordnance" ? (
          <Ordnance
            key={top.piece.id}
            {...top}
            count={beneath.length + 1}
            aside={isOverShip(top.place)}
          />
        ) : (
          <Body
            key={top.piece.id}
            {...top.place}
            piece={top.piece}
            scale={top.scale}
            flying={stage.moved.value.has(top.piece.id)}
          />
        ),
      )}
      <Labels ships={ships} />
    </g>
  );
}

/** A piece's art, at its own size and pointing its own way. */
export function Figure({ piece, degrees }: { piece: Piece; degrees: number }) {
  const art = useTable().chart.art[piece.art];
  return (
    <g transform={`rotate(${degrees}) scale(${(art?.size ?? 100) / 100})`}>
      <Artwork art={art} />
    </g>
  );
}

interface BodyProps extends Placement {
  piece: Piece;
  scale: number;
  flying: boolean;
}

// While one ship flies, the rest are not rendered again.
const Body = memo(({ piece, x, y, degrees, scale, flying }: BodyProps) => {
  const table = useTable();
  const isShip = piece.kind === "ship" && !piece.double_of;
  const [art, level] = [table.chart.art[piece.art], piece.altitude];
  const states = {
    spent: piece.spent,
    faint: piece.faint || piece.double_of,
    flying,
    selected: piece.id === table.selected.value,
    acting: piece.id === table.question.value?.ask.unit,
  };
  return (
    <g
      class={classes("piece", piece.kind, states)}
      style={painted(table.livery(piece.side))}
      transform={`translate(${x} ${y})`}
    >
      {piece.drift && !flying && <Drift from={{ x, y }} to={centre(piece.drift)} />}
      <g class="swell" transform={`scale(${scale})`}>
        {level !== null && <Shadow {...{ art, degrees, level }} />}
        {isShip && (
          <g transform={`rotate(${degrees}) scale(${bulk(art)})`}>
            <circle class="halo" r={56} />
            <path class="exhaust" d="M-30-11Q-70-8-130 0-70 8-30 11z" />
            <path class="prow" d="M60-13 78 0 60 13 65 0z" />
          </g>
        )}
        <Figure piece={piece} degrees={degrees} />
      </g>
    </g>
  );
});

/** An arrow to where a ship's velocity will carry it. */
function Drift({ from, to }: { from: Point; to: Point }) {
  const length = gap(from, to);
  if (length < HEX / 2) return null;
  const arrow = `M0 0H${length}m-22-16 22 16-22 16`;
  return <path class="drift" d={arrow} transform={`rotate(${bearing(from, to)})`} />;
}

/** Ordnance that shares a hex with a ship steps aside, so that both can be seen. */
function Ordnance({ piece, place, count, aside }: Standing & { count: number; aside: boolean }) {
  const table = useTable();
  const target = table.piece(piece.target);
  const quarry = target && (table.stage.moved.value.get(target.id) ?? centre(target.at));
  const [x, y] = aside ? [place.x - 38, place.y - 44] : [place.x, place.y];
  return (
    <g class="piece ordnance" style={painted(table.livery(piece.side))}>
      {quarry && <line class="lock" x1={x} y1={y} x2={quarry.x} y2={quarry.y} />}
      <g transform={`translate(${x} ${y})`}>
        <g class="swell">
          <circle class="halo" r={28} />
          <Figure piece={piece} degrees={place.degrees} />
        </g>
        <text class="count unzoomed" y={-11}>
          {table.livery(piece.side).emblem}
          {count > 1 && `×${count}`}
        </text>
      </g>
    </g>
  );
}
