import type { Piece } from "../../server/wire";
import { condition } from "../../ui/HealthBar";
import { painted } from "../../ui/livery";
import { useTable } from "../table";
import { HEX, type Point } from "./hexes";
import { bulk, swell } from "./sizes";

const LONGEST_NAME = 18;
/** In pixels. The width of a letter is a fair guess, which saves measuring text. */
const LETTER = 6.3;
const LINE = 13;

interface Box extends Point {
  width: number;
}

/** Each ship's health bar and name, at the same size whatever the zoom. */
export function Labels({ ships }: { ships: { piece: Piece; place: Point }[] }) {
  const table = useTable();
  const { zoom } = table.camera.view.value;
  const written: Box[] = [];
  return (
    <g transform={`scale(${1 / zoom})`}>
      {ships.map(({ piece: { id, name, side, art, health, spent }, place }) => {
        const livery = table.livery(side);
        const text = `${livery.emblem} ${shortened(name)}${spent ? " ✓" : ""}`;
        const below = 0.56 * HEX * bulk(table.chart.art[art]) * swell(zoom);
        const [x, y] = [place.x * zoom, (place.y + below) * zoom];
        const box = clearOf(written, { x, y: y + 16, width: LETTER * text.length });
        written.push(box);
        return (
          <g key={id} class="label" style={painted(livery)}>
            {health !== null && (
              <g class={condition(health)}>
                <rect class="label-hurt" x={x - 15} y={y} width={30} height={3} />
                <rect class="label-health" x={x - 15} y={y} width={0.3 * health} height={3} />
              </g>
            )}
            <text x={box.x} y={box.y}>
              {text}
            </text>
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

/** Moves a name down until it overlaps none of the others. */
function clearOf(others: Box[], box: Box): Box {
  const overlapped = others.find(
    ({ x, y, width }) =>
      Math.abs(x - box.x) < (width + box.width) / 2 && Math.abs(y - box.y) < LINE - 1,
  );
  return overlapped ? clearOf(others, { ...box, y: overlapped.y + LINE }) : box;
}
