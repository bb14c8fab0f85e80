/** The script inside an HTML report. The rest of that is written by `_lab/webpage.py`. */

import "../report.css";
import "./webpage.css";
import { type Chart, draw } from "../charts/draw";

/** What fits between the margins of A4 and of Letter. */
const PRINTED_WIDTH = 680;

for (const figure of document.querySelectorAll<HTMLElement>("[data-chart]")) {
  const chart: Chart = JSON.parse(figure.dataset.chart ?? "");
  const easel = figure.appendChild(document.createElement("div"));
  let drawnAt = 0;
  const redraw = (width: number) => {
    if (width !== drawnAt) easel.replaceChildren(...draw(chart, width));
    drawnAt = width;
  };
  figure.hidden = false;
  redraw(easel.clientWidth);
  addEventListener("beforeprint", () => redraw(PRINTED_WIDTH));
  for (const event of ["resize", "afterprint"]) {
    addEventListener(event, () => redraw(easel.clientWidth));
  }
}
