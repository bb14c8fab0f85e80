/** Draws the lab's charts, alike for its page and for its HTML report. */

import type { Report } from "../wire";
import { heat } from "./heat";
import { columns, lines, scatter } from "./planes";
import { bars, spans } from "./rows";

export type Chart = Report["charts"][number];

export function draw(chart: Chart, width: number): Element[] {
  const parts = chart.marks.length ? partsOf(chart, width) : [];
  // Plot labels each group with its kind of mark, which ARIA forbids and which tells no one anything.
  for (const group of parts.flatMap((part) => [...part.querySelectorAll("g[aria-label]")]))
    group.removeAttribute("aria-label");
  return parts;
}

function partsOf(chart: Chart, width: number): Element[] {
  switch (chart.kind) {
    case "spans":
      return spans(chart, width);
    case "bars":
      return bars(chart, width);
    case "columns":
      return columns(chart, width);
    case "lines":
      return lines(chart, width);
    case "scatter":
      return scatter(chart, width);
    case "heat":
      return heat(chart, width);
  }
}
