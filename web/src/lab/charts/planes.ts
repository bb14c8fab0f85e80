/** The charts that have two scales. */

import * as Plot from "@observablehq/plot";
import type { Axis, Columns, Lines, Mark, Scatter } from "../wire";
import {
  distinct,
  evenLine,
  FONT_PX,
  FOOT,
  FOOT_PX,
  fitted,
  groupsOf,
  PAPER,
  plot,
  scale,
  telling,
  valueScale,
  widthOf,
} from "./common";
import { colour, dashes, hatching, key, shape } from "./keys";
import { dotSign, FLAGGED, lineSign, PLAIN, sign } from "./signs";

const MOST_NAME_PX = 150;

function frame(axis: Axis, across: Axis, width: number, height = 300) {
  return {
    width,
    height,
    marginTop: 30,
    marginLeft: 46,
    marginBottom: FOOT_PX,
    x: { ...scale(across, width), ...FOOT },
    y: valueScale(axis, height),
  };
}

/** Along a scale of labels, as many are named as there is room for. */
function thinned(labels: string[], width: number): string[] {
  const every = Math.ceil((labels.length * (widthOf(...labels) + 10)) / (width - 66));
  return labels.filter((_, index) => index % every === 0);
}

const places = (marks: Mark[]) => distinct(marks.map(({ at }) => at ?? 0)).sort((a, b) => a - b);

function leastGap(sorted: number[]): number {
  const gaps = sorted.slice(1).map((at, index) => at - (sorted[index] ?? 0));
  return gaps.length ? Math.min(...gaps) : 1;
}

/** A tick at each mark's place, if there is room for that. */
function ticked(marks: Mark[], width: number) {
  const ticks = places(marks);
  const steps = (Math.max(...ticks) - Math.min(...ticks)) / leastGap(ticks);
  return { nice: false, ...(steps <= width / 60 ? { ticks } : {}) };
}

/** The marks' places, which are their labels unless every one has a number. */
function along(marks: Mark[], across: Axis, width: number) {
  const labels = distinct(marks.map(({ label }) => label));
  const named = { ...FOOT, label: across.label, domain: labels, ticks: thinned(labels, width) };
  return { isNumbered: marks.every(({ at }) => at !== null), named };
}

export function columns({ axis, across, marks }: Columns, width: number): Element[] {
  const groups = groupsOf(marks);
  const { fill, patterns, key } = hatching(groups);
  const { isNumbered, named } = along(marks, across, width);
  const half = places(marks).every(Number.isInteger) ? 0.5 : leastGap(places(marks)) / 2;
  const stack = { y: "value", z: "group", order: groups };
  const look = { fill: ({ group }: Mark) => fill(group), insetLeft: 0.5, insetRight: 0.5 };
  const base = frame(axis, across, width, 260);
  const x = isNumbered ? "at" : "label";
  const sides = { x1: ({ at }: Mark) => (at ?? 0) - half, x2: ({ at }: Mark) => (at ?? 0) + half };
  const chart = plot({
    ...base,
    x: isNumbered ? { ...base.x, ...ticked(marks, width) } : { ...named, type: "band" },
    y: { ...scale(axis, base.height), grid: true },
    marks: [
      patterns,
      isNumbered
        ? Plot.rect(marks, { ...Plot.stackY({ x, ...stack }), ...sides, ...look })
        : Plot.barY(marks, { x, ...stack, ...look }),
      Plot.ruleY([0]),
      Plot.tip(marks, Plot.pointerX(Plot.stackY({ x, ...stack, ...telling(axis) }))),
    ],
  });
  return [key, chart];
}

export function lines({ axis, across, marks }: Lines, width: number): Element[] {
  const groups = groupsOf(marks);
  const { isNumbered, named } = along(marks, across, width);
  const base = frame(axis, across, width, 340);
  const x = isNumbered ? "at" : "label";
  const line = (n: number) => ({ stroke: colour(n), strokeWidth: 2, strokeDasharray: dashes(n) });
  const dot = (n: number) => ({ r: 4, fill: colour(n), stroke: PAPER, symbol: shape(n) });
  const drawn = groups.map((group, n) => {
    const own = marks.filter((mark) => mark.group === group);
    if (isNumbered) own.sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
    const band = { x, y1: "low", y2: "high" };
    return [
      Plot.areaY(own, { ...band, fill: colour(n), fillOpacity: 0.2 / Math.sqrt(groups.length) }),
      Plot.ruleX(own, { ...band, stroke: colour(n), strokeOpacity: 0.5 }),
      Plot.line(own, { x, y: "value", ...line(n) }),
      Plot.dot(own, { x, y: "value", ...dot(n) }),
    ];
  });
  const chart = plot({
    ...base,
    x: isNumbered ? { ...base.x, inset: 10, ...ticked(marks, width) } : { ...named, type: "point" },
    marks: [
      evenLine(axis, Plot.ruleY),
      drawn.map(([band]) => band),
      drawn.map(([, ...line]) => line),
      Plot.tip(marks, Plot.pointer({ x, y: "value", ...telling(axis) })),
    ],
  });
  const signs = groups.map((group, n): [Element, string] => [
    sign(lineSign(line(n)), dotSign(dot(n))),
    group,
  ]);
  return [key(groups.length > 1 ? signs : []), chart];
}

export function scatter({ axis, across, marks, flag }: Scatter, width: number): Element[] {
  const base = frame(axis, across, width, marks.length > 12 ? 440 : 320);
  const flagged = marks.filter((mark) => mark.flagged);
  const plain = marks.filter((mark) => !mark.flagged);
  const place = { x: "at", y: "value" };
  const chart = (...more: Plot.Markish[]) =>
    plot({
      ...base,
      x: { ...base.x, grid: true, zero: true, insetRight: 10 },
      marks: [
        Plot.dot(plain, { ...place, ...PLAIN }),
        Plot.dot(flagged, { ...place, ...FLAGGED }),
        ...more,
      ],
    });
  const bare = chart();
  const [x, y] = [bare.scale("x"), bare.scale("y")];
  const dots = [...flagged, ...plain].map((mark) => ({
    mark,
    x: x?.apply(mark.at),
    y: y?.apply(mark.value),
  }));
  const room = { left: base.marginLeft, right: width, top: 18, bottom: base.height - FOOT_PX };
  const names = spread(dots, room).map(({ mark, text, dx, dy }) =>
    Plot.text([mark], { ...place, text: () => text, dx, dy }),
  );
  const tip = Plot.tip(marks, Plot.pointer({ ...place, ...telling(axis) }));
  return [key(flagged.length ? [[sign(dotSign(FLAGGED)), flag]] : []), chart(names, tip)];
}

type Box = Record<"left" | "right" | "top" | "bottom", number>;

function box(x: number, y: number, wide: number, tall: number): Box {
  return { left: x - wide / 2, right: x + wide / 2, top: y - tall / 2, bottom: y + tall / 2 };
}

const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const within = (a: Box, b: Box) =>
  a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

/** Puts each name where it hides nothing. One that has no such place is left to its tip. */
function spread(dots: { mark: Mark; x: number; y: number }[], room: Box) {
  const taken = dots.map(({ x, y }) => box(x, y, 10, 10));
  return dots.flatMap(({ mark, x, y }) => {
    const text = fitted(mark.label, MOST_NAME_PX);
    const wide = widthOf(text);
    const [beside, over] = [wide / 2 + 8, FONT_PX + 1];
    for (const dy of [0, -over, over]) {
      for (const dx of dy ? [0, beside - 6, 6 - beside] : [beside, -beside]) {
        const name = box(x + dx, y + dy, wide + 4, over);
        if (!within(name, room) || taken.some((other) => overlap(name, other))) continue;
        taken.push(name);
        return { mark, text, dx, dy };
      }
    }
    return [];
  });
}
