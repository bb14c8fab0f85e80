import * as Plot from "@observablehq/plot";
import { PAPER } from "./common";
import { colour } from "./keys";

export const PLAIN = { r: 4.5, fill: colour(0), stroke: PAPER } as const;
export const FLAGGED = { r: 5.5, fill: colour(1), stroke: PAPER, symbol: "diamond" } as const;

/** A scrap of a chart for its key, with marks drawn about the origin of a square from −1 to 1. */
export function sign(...marks: Plot.Markish[]): Element {
  const scale = { domain: [-1, 1], axis: null };
  return Plot.plot({ width: 28, height: 16, margin: 0, x: scale, y: scale, marks });
}

export const dotSign = (look: Plot.DotOptions) => Plot.dot([[0, 0]], look);
export const lineSign = (look: Plot.RuleYOptions) => Plot.ruleY([0], look);
