import type { Piece } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { painted } from "../../ui/livery";
import { Artwork } from "../../ui/Silhouette";
import { type Placement, placed } from "../playback/flight";
import { useTable } from "../table";
import { centre } from "./hexes";
import { Labels } from "./Labels";
import { bulk } from "./sizes";

const BOTTOM_FIRST: Piece["kind"][] = ["terrain", "ship", "ordnance"];

export function Pieces() {
  const { playback, stage } = useTable();
  const standing = playback.scene.value.pieces
    .filter(({ id }) => !stage.wrecked.value.includes(id))
    .sort((a, b) => BOTTOM_FIRST.indexOf(a.kind) - BOTTOM_FIRST.indexOf(b.kind))
    .map((piece) => ({
      piece,
      place: stage.moved.value.get(piece.id) ?? placed([piece.at, piece.facing]),
    }));
  const ships = standing.filter(({ piece }) => piece.kind === "ship");
  const stacks = grouped(standing, ({ piece: { id, kind, side, art }, place: { x, y } }) =>
    kind === "ordnance" ? [side, art, x, y].join() : id,
  );
  const isOverShip = ({ x, y }: Placement) =>
    ships.some(({ place }) => place.x === x && place.y === y);
  return (
    <g>
      {[...stacks.values()].map(([{ piece, place }, ...beneath]) =>
        piece.kind === "ordnance" ? (
          <Ordnance
            key={piece.id}
            piece={piece}
            place={place}
            count={beneath.length + 1}
            aside={isOverShip(place)}
          />
        ) : (
          <Body key={piece.id} piece={piece} place={place} />
        ),
      )}
      <Labels ships={ships} />
    </g>
  );
}

interface Props {
  piece: Piece;
  place: Placement;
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

function Body({ piece, place: { x, y, degrees } }: Props) {
  const table = useTable();
  const isShip = piece.kind === "ship";
  const states = [
    piece.spent && "spent",
    table.stage.moved.value.has(piece.id) && "flying",
    piece.id === table.selected.value && "selected",
    piece.id === table.question.value?.ask.unit && "acting",
  ];
  return (
    <g
      class={["piece", piece.kind, ...states].filter(Boolean).join(" ")}
      style={painted(table.livery(piece.side))}
      transform={`translate(${x} ${y})`}
    >
      <g class="swell">
        {isShip && (
          <g transform={`rotate(${degrees}) scale(${bulk(table.chart.art[piece.art])})`}>
            <circle class="halo" r={56} />
            <path class="exhaust" d="M-30-11Q-70-8-130 0-70 8-30 11z" />
            <path class="prow" d="M60-13 78 0 60 13 65 0z" />
          </g>
        )}
        <Figure piece={piece} degrees={degrees} />
      </g>
    </g>
  );
}

/** Ordnance that shares a hex with a ship steps aside, so that both can be seen. */
function Ordnance({ piece, place, count, aside }: Props & { count: number; aside: boolean }) {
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
        {count > 1 && (
          <text class="count unzoomed" y={-12}>
            ×{count}
          </text>
        )}
      </g>
    </g>
  );
}
