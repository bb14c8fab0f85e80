/** Groups differ in hatching, shape or dashes as well as in colour. The key shows them. */

import type { SymbolName } from "@observablehq/plot";

// Okabe and Ito's colours, which those who are colour-blind can tell apart.
const COLOURS = ["#3d9fdb", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#8c8c8c", "#b5a800"];
const HATCHES = ["", "M0 6L6 0", "M2.5 3h1", "M0 0L6 6", "M0 3h6", "M0 0L6 6M0 6L6 0", "M3 0v6"];
const SHAPES: SymbolName[] = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];
const DASHES = ["none", "7 4", "2 3", "9 3 2 3"];

const nth = <T>(items: T[], index: number) => items[index % items.length] as T;

export const colour = (group: number) => nth(COLOURS, group);
export const shape = (group: number) => nth(SHAPES, group);
export const dashes = (group: number) => nth(DASHES, group);

function svg(tag: string, attributes: Record<string, string | number>, ...children: Element[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

let hatchings = 0;

/** A fill for each group, and the mark that must be in the chart for them to show. */
export function hatching(groups: string[]) {
  const prefix = `hatch-${hatchings++}`;
  const pattern = (_: string, group: number) =>
    svg(
      "pattern",
      { id: `${prefix}-${group}`, width: 6, height: 6, patternUnits: "userSpaceOnUse" },
      svg("rect", { width: 6, height: 6, fill: colour(group) }),
      svg("path", { d: nth(HATCHES, group), stroke: "#000a", "stroke-linecap": "square" }),
    );
  const fill = (group: string) => `url(#${prefix}-${groups.indexOf(group)})`;
  const swatch = (group: string) =>
    svg(
      "svg",
      { width: 16, height: 14 },
      svg("rect", { width: 16, height: 14, fill: fill(group) }),
    );
  return {
    fill,
    patterns: () => svg("defs", {}, ...groups.map(pattern)),
    key: key(groups.length > 1 ? groups.map((group) => [swatch(group), group]) : []),
  };
}

export function key(entries: [sign: Element, meaning: string][]): HTMLElement {
  const list = Object.assign(document.createElement("ul"), { className: "chart-key" });
  for (const [sign, meaning] of entries) {
    sign.setAttribute("aria-hidden", "true");
    list.appendChild(document.createElement("li")).append(sign, meaning);
  }
  return list;
}
