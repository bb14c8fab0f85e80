import * as Plot from "@observablehq/plot";
import type { Heat, Mark } from "../wire";
import { EVEN, figure, fitted, marginFor, plot, rowNames, telling, widthOf } from "./common";
import { key } from "./keys";
import { sign } from "./signs";

// From orange through white to blue, which no common colour-blindness confuses. All are pale
// enough for black figures.
const DIVERGING = ["#e8801a", "#f4f4f4", "#4f9bd9"];
const CELL = { narrowest: 20, widest: 104, tall: 26 };
const NAME_PX = 18;
const MOST_HEADING_PX = 120;

export function heat(chart: Heat, width: number): Element[] {
  const { axis, marks, rows, columns, down, across } = chart;
  const margin = marginFor(rows, width);
  const cell = Math.max(CELL.narrowest, Math.min(CELL.widest, (width - margin) / columns.length));
  const step = CELL.tall + (margin ? 0 : NAME_PX);
  const isUpright = widthOf(...columns) <= cell - 4;
  const marginTop = (isUpright ? 14 : Math.min(widthOf(...columns), MOST_HEADING_PX)) + 10;
  const place = {
    x: ({ label }: Mark) => columns.indexOf(label),
    y: ({ group }: Mark) => rows.indexOf(group),
  };
  const values = marks.map(({ value }) => value);
  const [least, most] = axis.is_share ? [0, 1] : [Math.min(...values), Math.max(...values)];
  const domain = [least, axis.is_share ? EVEN : (least + most) / 2, most];
  const isRoomy = cell >= 40;
  const dy = (step - CELL.tall) / 2;
  const inset = { dy, insetTop: dy + 0.5, insetBottom: dy + 0.5, insetLeft: 0.5, insetRight: 0.5 };
  const drawn = plot({
    width: Math.max(width, margin + cell * columns.length),
    height: marginTop + step * rows.length,
    margin: 0,
    marginTop,
    marginLeft: margin,
    marginRight: Math.max(0, width - margin - cell * columns.length),
    x: { type: "band", domain: [...columns.keys()], padding: 0, round: false, axis: null },
    y: { type: "band", domain: [...rows.keys()], padding: 0, round: false, axis: null },
    color: { type: "linear", domain, range: DIVERGING, interpolate: "lab" },
    marks: [
      rowNames(rows, margin, width, CELL.tall / 2 - 1),
      Plot.text(columns, {
        x: (_, column) => column,
        text: (name) => fitted(name, MOST_HEADING_PX),
        frameAnchor: "top",
        lineAnchor: "middle",
        ...(isUpright ? { dy: -12 } : { dy: -6, rotate: -90, textAnchor: "start" }),
      }),
      Plot.cell(marks, { ...place, ...inset, fill: "value" }),
      Plot.text(marks, {
        ...place,
        dy,
        text: ({ value }) => figure(axis, value).replace("%", isRoomy ? "%" : ""),
        fill: "black",
        fontSize: cell < 28 ? 10.5 : undefined,
      }),
      Plot.tip(marks, Plot.pointer({ ...place, dy, ...telling(axis) })),
    ],
  });
  // Past twenty columns or so it scrolls, rather than shrinking until it cannot be read.
  drawn.style.maxWidth = "none";
  const swatches = DIVERGING.map((fill, n): [Element, string] => [
    sign(Plot.frame({ fill, stroke: "#8888" })),
    figure(axis, domain[n] ?? 0),
  ]);
  const reading = [axis.label, down && `Rows: ${down}`, across && `Columns: ${across}`];
  const note = Object.assign(document.createElement("p"), { className: "note" });
  note.append(`${reading.filter(Boolean).join(". ")}.`);
  const scroller = Object.assign(document.createElement("div"), { className: "wide", tabIndex: 0 });
  scroller.append(drawn);
  return [note, key(swatches), scroller];
}
