/** The charts that have a row for each thing. */

import * as Plot from "@observablehq/plot";
import { grouped } from "../../ui/grouped";
import type { Axis, Bars, Mark, Spans } from "../wire";
import {
  distinct,
  evenLine,
  FOOT,
  FOOT_PX,
  figure,
  groupsOf,
  inWords,
  marginFor,
  plot,
  rowNames,
  telling,
  valueScale,
  widthOf,
} from "./common";
import { colour, hatching, key } from "./keys";
import { dotSign, FLAGGED, lineSign, PLAIN, sign } from "./signs";

const NAME_PX = 16;
const BAR_PX = 15;
const INTERVAL = { stroke: colour(0), strokeWidth: 3, strokeOpacity: 0.75 };
const LISTED = { strokeWidth: 2 };

/** Rows that are `tall` pixels apart, with their names. `x` is the scale along them. */
function frame(names: string[], tall: number, width: number, axis: Axis, marks: Mark[]) {
  const margin = marginFor(names, width);
  const marginLeft = margin || 12;
  const marginRight = 18 + widthOf(...marks.map(({ value }) => figure(axis, value)));
  const step = tall + (margin ? 0 : NAME_PX);
  const marginTop = margin ? 4 : NAME_PX / 2;
  return {
    width,
    height: marginTop + step * names.length + FOOT_PX,
    marginTop,
    marginBottom: FOOT_PX,
    marginLeft,
    marginRight,
    x: { ...valueScale(axis, width - marginLeft - marginRight), ...FOOT },
    y: { type: "point" as const, domain: names.map((_, row) => row), padding: 0.5, axis: null },
    marks: [rowNames(names, margin, width, tall / 2 + 3)],
  };
}

export function spans({ axis, marks }: Spans, width: number): Element[] {
  const isShared = distinct(marks.map(({ label }) => label)).length < marks.length;
  const names = marks.map(({ label, group }) => (isShared && group ? `${label}, ${group}` : label));
  const rows = frame(names, 24, width, axis, marks);
  const y = (mark: Mark) => marks.indexOf(mark);
  const flagged = marks.filter((mark) => mark.flagged);
  const plain = marks.filter((mark) => !mark.flagged);
  const listed = marks.filter((mark) => mark.listed !== null);
  const ranged = marks.filter(({ low, high }) => low !== null || high !== null);
  const chart = plot({
    ...rows,
    marks: [
      rows.marks,
      evenLine(axis, Plot.ruleX),
      Plot.ruleY(marks, { y, strokeOpacity: 0.08 }),
      Plot.ruleY(ranged, {
        y,
        x1: ({ low, value }) => low ?? value,
        x2: ({ high, value }) => high ?? value,
        ...INTERVAL,
      }),
      Plot.ruleX(listed, { x: "listed", y1: y, y2: y, insetTop: -8, insetBottom: -8, ...LISTED }),
      Plot.dot(plain, { x: "value", y, ...PLAIN }),
      Plot.dot(flagged, { x: "value", y, ...FLAGGED }),
      Plot.text(marks, {
        y,
        text: ({ value }) => figure(axis, value),
        frameAnchor: "right",
        dx: rows.marginRight - 2,
        fontWeight: 600,
      }),
      Plot.tip(marks, Plot.pointerY({ x: "value", y, ...telling(axis) })),
    ],
  });
  const meanings: [Element, string][] = [];
  if (ranged.length) meanings.push([sign(lineSign(INTERVAL), dotSign(PLAIN)), "95% interval"]);
  if (listed.length) meanings.push([sign(Plot.ruleX([0], LISTED)), "As listed"]);
  if (flagged.length) meanings.push([sign(dotSign(FLAGGED)), "Not as listed"]);
  return [key(meanings), chart];
}

export function bars({ axis, marks }: Bars, width: number): Element[] {
  const groups = groupsOf(marks);
  const byLabel = grouped(marks, ({ label }) => label);
  const names = [...byLabel.keys()];
  const deepest = Math.max(...[...byLabel.values()].map(({ length }) => length));
  const rows = frame(names, deepest * BAR_PX + 9, width, axis, marks);
  const { fill, patterns, key } = hatching(groups);
  const y = ({ label }: Mark) => names.indexOf(label);
  const drop = (mark: Mark) => {
    const row = byLabel.get(mark.label) ?? [mark];
    return (row.indexOf(mark) - (row.length - 1) / 2) * BAR_PX;
  };
  const drawn = [...grouped(marks, drop)].map(([dy, level]) => [
    Plot.rect(level, {
      x1: 0,
      x2: "value",
      y1: y,
      y2: y,
      dy,
      insetTop: 1 - BAR_PX / 2,
      insetBottom: 1 - BAR_PX / 2,
      fill: ({ group }) => fill(group),
    }),
    Plot.ruleY(level, { x1: "low", x2: "high", y, dy, strokeWidth: 1.5 }),
    Plot.text(level, {
      x: ({ value, high }) => Math.max(0, high ?? value),
      y,
      dy,
      dx: 5,
      text: ({ value }) => figure(axis, value),
      textAnchor: "start",
    }),
  ]);
  const title = ({ label }: Mark) =>
    byLabel
      .get(label)
      ?.map((bar) => inWords(axis, bar))
      .join("\n");
  const tip = Plot.tip(marks, Plot.pointerY({ x: "value", y, ...telling(axis), title }));
  return [key, plot({ ...rows, marks: [patterns, rows.marks, drawn, tip] })];
}
