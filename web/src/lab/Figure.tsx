import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Chart, draw } from "./charts/draw";

/** A redrawing takes the tip away, so one that is being read is given this long. */
const READING_MS = 4000;

export function Figure({ chart }: { chart: Chart }) {
  const easel = useRef<HTMLDivElement>(null);
  const drawnAt = useRef(-READING_MS);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const measure = () => setWidth(easel.current?.clientWidth ?? 0);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);

  useLayoutEffect(() => {
    const redraw = () => {
      drawnAt.current = performance.now();
      const scrolled = easel.current?.querySelector(".wide")?.scrollLeft ?? 0;
      easel.current?.replaceChildren(...draw(chart, width));
      easel.current?.querySelector(".wide")?.scrollTo(scrolled, 0);
    };
    if (!width) return;
    if (!easel.current?.matches(":hover")) return redraw();
    const timer = setTimeout(redraw, drawnAt.current + READING_MS - performance.now());
    return () => clearTimeout(timer);
  }, [JSON.stringify(chart), width]);

  return (
    <figure>
      <figcaption>{chart.title}</figcaption>
      <div ref={easel} />
    </figure>
  );
}
