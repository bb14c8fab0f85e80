import { condition } from "../../ui/HealthBar";
import { painted } from "../../ui/livery";
import { useTable } from "../table";
import { levelMark } from "./Altitude";
import { HEX, type Point } from "./hexes";
import { bulk, swell } from "./sizes";
import type { Standing } from "./standing";

const LONGEST_NAME = 18;
/** In pixels. The width of a letter is a fair guess, which saves measuring text. */
const LETTER = 6.3;
const NAME_HEIGHT = 19;
const BADGES_HEIGHT = 11;

/** Measured from the middle of its top edge. */
interface Box extends Point {
  width: number;
  height: number;
}

/** Each ship's health bar, name, level and badges, at the same size whatever the zoom. */
export function Labels({ ships }: { ships: Standing[] }) {
  const table = useTable();
  const { zoom } = table.camera.view.value;
  const written: Box[] = [];
  return (
    <g transform={`scale(${1 / zoom})`}>
      {ships.map(({ piece, place, below }) => {
        const { id, name, side, art, health, spent, badges, altitude } = piece;
        const livery = table.livery(side);
        const text = `${livery.emblem} ${shortened(name)}${spent ? " ✓" : ""}`;
        const level = altitude === null ? "" : ` ${levelMark(altitude)}`;
        const status = badges.join(" · ");
        const clearance = 0.56 * HEX * bulk(table.chart.art[art]) * swell(zoom);
        const box = clearOf(written, {
          x: place.x * zoom,
          y: (place.y + below + clearance) * zoom,
          width: LETTER * Math.max(text.length + 1.2 * level.length, 0.85 * status.length),
          height: NAME_HEIGHT + (status ? BADGES_HEIGHT : 0),
        });
        written.push(box);
        return (
          <g
            key={id}
            class="label"
            style={painted(livery)}
            transform={`translate(${box.x} ${box.y})`}
          >
            {health !== null && (
              <g class={condition(health)}>
                <rect class="label-hurt" x={-15} width={30} height={3} />
                <rect class="label-health" x={-15} width={0.3 * health} height={3} />
              </g>
            )}
            <text y={15}>
              {text}
              {level && <tspan class="level">{level}</tspan>}
            </text>
            {status && (
              <text class="label-badges" y={15 + BADGES_HEIGHT}>
                {status}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** Moves a label down until it overlaps none of the others. */
function clearOf(others: Box[], box: Box): Box {
  const overlapped = others.find(
    ({ x, y, width, height }) =>
      Math.abs(x - box.x) < (width + box.width) / 2 && box.y < y + height && y < box.y + box.height,
  );
  return overlapped ? clearOf(others, { ...box, y: overlapped.y + overlapped.height }) : box;
}
