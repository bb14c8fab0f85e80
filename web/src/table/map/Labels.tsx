import { memo } from "preact/compat";
import { useMemo } from "preact/hooks";
import type { Piece } from "../../server/wire";
import { condition } from "../../ui/HealthBar";
import { type Livery, painted } from "../../ui/livery";
import { type Table, useTable } from "../table";
import { levelMark } from "./Altitude";
import { clamp } from "./camera";
import { centre, HEX } from "./hexes";
import { type Box, LETTER, placeFor, type Size } from "./lettering";
import { bulk, swell } from "./sizes";
import { isNamed, type Standing, standings } from "./standing";

const LONGEST_NAME = 18;
/** In pixels. */
const NAME_HEIGHT = 19;
const BADGES_HEIGHT = 11;
/** What else a label keeps clear of, and how far above its place the middle of each is. */
const ORDNANCE = { width: 20, height: 26, lift: 7 };
const CHANCE = { width: 60, height: 24, lift: 18 };

/** Each ship's health bar, name, level and badges, at the same size whatever the zoom. */
export function Labels({ ships }: { ships: Standing[] }) {
  const table = useTable();
  const zoom = table.camera.drawnZoom.value;
  // Laid out for the ships at rest, or one in flight would jostle all that she passed.
  const boxes = useMemo(
    () => laidOut(table, zoom),
    [table.playback.scene.value, table.question.value?.marked.value, table.selected.value, zoom],
  );
  return (
    <g transform={`scale(${1 / zoom})`}>
      {ships.map(({ piece, place }) => (
        <g key={piece.id} transform={`translate(${place.x * zoom} ${place.y * zoom})`}>
          <Label piece={piece} livery={table.livery(piece.side)} box={boxes.get(piece.id)} />
        </g>
      ))}
    </g>
  );
}

interface LabelBox extends Box {
  /** The pixels from the middle of the ship to her edge. */
  radius: number;
}

/** Each label's box, from the middle of its ship. In a crush some have none. */
function laidOut(table: Table, zoom: number): Map<string, LabelBox> {
  const { playback, question, selected, chart } = table;
  const { pieces } = playback.scene.value;
  const named = standings(pieces.filter(isNamed), new Map());
  const ships = named.map(({ piece, place, scale }) => {
    const radius = 0.56 * HEX * bulk(chart.art[piece.art]) * swell(zoom) * zoom * scale;
    const [x, y] = [place.x * zoom, place.y * zoom];
    return { piece, radius, x, y, width: 1.3 * radius, height: 1.3 * radius };
  });
  const chances = (question.value?.marked.value ?? [])
    .filter(({ offers }) => offers.some(({ preview }) => preview?.chance))
    .map(({ at }) => centre(at))
    .map(({ x, y }) => ({ ...CHANCE, x: x * zoom, y: (y - 0.7 * HEX) * zoom - CHANCE.lift }));
  const ordnance = pieces
    .filter(({ kind }) => kind === "ordnance")
    .map(({ at }) => centre(at))
    .map(({ x, y }) => ({ ...ORDNANCE, x: x * zoom, y: y * zoom - ORDNANCE.lift }));
  const isWatched = ({ id }: Piece) => id === selected.value || id === question.value?.ask.unit;
  const taken: Box[] = [...ships, ...chances, ...ordnance];
  const boxes = new Map<string, LabelBox>();
  ships.sort((a, b) => Number(isWatched(b.piece)) - Number(isWatched(a.piece)));
  for (const { piece, radius, ...ship } of ships) {
    const room = placeFor(sizeOf(piece), ship, radius, taken);
    const box = room ?? (isWatched(piece) && placeFor(sizeOf(piece), ship, radius, []));
    if (!box) continue;
    taken.push(box);
    boxes.set(piece.id, { ...box, x: box.x - ship.x, y: box.y - ship.y, radius });
  }
  return boxes;
}

function sizeOf(piece: Piece): Size {
  const { name, level, status } = words(piece);
  const letters = Math.max(name.length + 2 + 1.2 * level.length, 0.85 * status.length);
  return { width: LETTER * letters, height: NAME_HEIGHT + (status ? BADGES_HEIGHT : 0) };
}

function words({ name, spent, altitude, badges }: Piece) {
  return {
    name: `${shortened(name)}${spent ? " ✓" : ""}`,
    level: altitude === null ? "" : ` ${levelMark(altitude)}`,
    status: badges.join(" · "),
  };
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** With no room for more, a ship still wears her side's emblem. */
const Label = memo(({ piece, livery, box }: { piece: Piece; livery: Livery; box?: LabelBox }) => {
  const { name, level, status } = words(piece);
  if (!box) {
    return (
      <g class="label" style={painted(livery)}>
        <text y={4}>{livery.emblem}</text>
      </g>
    );
  }
  return (
    <g class="label" style={painted(livery)}>
      <Leader {...box} />
      <g transform={`translate(${box.x} ${box.y - box.height / 2})`}>
        {piece.health !== null && (
          <g class={condition(piece.health)}>
            <rect class="label-hurt" x={-15} width={30} height={3} />
            <rect class="label-health" x={-15} width={0.3 * piece.health} height={3} />
          </g>
        )}
        <text y={15}>
          {livery.emblem} {name}
          {level && <tspan class="level">{level}</tspan>}
        </text>
        {status && (
          <text class="label-badges" y={15 + BADGES_HEIGHT}>
            {status}
          </text>
        )}
      </g>
    </g>
  );
});

/** A line to a label that is not just under its ship. */
function Leader({ x, y, width, height, radius }: LabelBox) {
  const endX = clamp(0, x - width / 2, x + width / 2);
  const endY = clamp(0, y - height / 2, y + height / 2);
  if (!endX && endY > 0 && endY < radius + 1) return null;
  const start = (0.4 * radius) / Math.hypot(endX, endY);
  return <path class="leader" d={`M${start * endX} ${start * endY} ${endX} ${endY}`} />;
}
