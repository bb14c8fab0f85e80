/** What every kind of chart shares: figures, scales, tips and lettering. */

import * as Plot from "@observablehq/plot";
import type { Axis, Mark } from "../wire";

export const EVEN = 0.5;
export const FONT_PX = 12;
/** Below this width the name of a row goes above it, unless all are short. */
const NARROW = 520;
/** For a scale along the foot of a chart. */
export const FOOT = { labelAnchor: "center", labelOffset: 36 } as const;
export const FOOT_PX = 42;
export const PAPER = "var(--plot-background)";

const FIGURE = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 2,
  maximumFractionDigits: 1,
  roundingPriority: "morePrecision",
});

const TICK = new Intl.NumberFormat("en", { maximumSignificantDigits: 9 });

export function figure(axis: Axis, value: number, format = FIGURE): string {
  return (axis.is_share ? `${Math.round(100 * value)}%` : format.format(value)).replace("-", "−");
}

export function distinct<T>(items: T[]): T[] {
  return [...new Set(items)];
}

export function groupsOf(marks: Mark[]): string[] {
  return distinct(marks.map(({ group }) => group));
}

/** A scale with about as many ticks as `room` pixels will hold. */
export function scale(axis: Axis, room: number): Plot.ScaleOptions {
  return {
    label: axis.label,
    labelArrow: "none",
    nice: true,
    ticks: Math.max(2, Math.min(8, room / 70)),
    tickFormat: (value: number) => figure(axis, value, TICK),
  };
}

/** Shares keep their whole range, so that a chart holds still as it sharpens. */
export function valueScale(axis: Axis, room: number): Plot.ScaleOptions {
  const shares = { domain: [0, 1], ticks: [0, 0.25, EVEN, 0.75, 1] };
  return { ...scale(axis, room), grid: true, ...(axis.is_share ? shares : { zero: true }) };
}

export function evenLine(axis: Axis, rule: typeof Plot.ruleX | typeof Plot.ruleY) {
  return axis.is_share ? rule([EVEN], { strokeDasharray: "4 3", strokeOpacity: 0.7 }) : null;
}

export function inWords(axis: Axis, { tip, label, group, value, low, high }: Mark): string {
  const interval =
    low === null || high === null ? "" : ` (${figure(axis, low)} to ${figure(axis, high)})`;
  return tip || `${[label, group].filter(Boolean).join(", ")}: ${figure(axis, value)}${interval}`;
}

/** The options of a tip that tells all about a mark. */
export function telling(axis: Axis) {
  return {
    title: (mark: Mark) => inWords(axis, mark),
    lineWidth: 15,
    lineHeight: 1.25,
    fontSize: FONT_PX,
  };
}

const ruler = document.createElement("canvas").getContext("2d");

export function widthOf(...texts: string[]): number {
  if (!ruler) return 0.6 * FONT_PX * Math.max(0, ...texts.map(({ length }) => length));
  ruler.font = `${FONT_PX}px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(0, ...texts.map((text) => ruler.measureText(text).width));
}

/** Cut short to fit. The tip has all of it. */
export function fitted(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  const letters = [...text];
  while (letters.length > 1 && widthOf(`${letters.join("")}…`) > room) letters.pop();
  return `${letters.join("")}…`;
}

/** Names the rows of a band scale, to their left or, with no `margin` for that, above each. */
export function rowNames(names: string[], margin: number, width: number, lift: number) {
  return Plot.text(names, {
    y: (_, row) => row,
    text: (name) => fitted(name, margin ? margin - 10 : width - 20),
    frameAnchor: "left",
    ...(margin ? { textAnchor: "end", dx: -8 } : { textAnchor: "start", dy: -lift }),
  });
}

export function marginFor(names: string[], width: number): number {
  const wanted = widthOf(...names) + 12;
  return width < NARROW && wanted > width * 0.15 ? 0 : Math.min(wanted, width * 0.36);
}

export function plot(options: Plot.PlotOptions) {
  return Plot.plot({ style: { fontSize: `${FONT_PX}px`, fontFamily: "inherit" }, ...options });
}
