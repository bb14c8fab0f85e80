import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Chart, draw } from "./charts/draw";

export function Figure({ chart }: { chart: Chart }) {
  const easel = useRef<HTMLDivElement>(null);
  const pointer = useRef<PointerEvent | null>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const measure = () => setWidth(easel.current?.clientWidth ?? 0);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);

  useLayoutEffect(() => {
    const box = easel.current;
    if (!box || !width) return;
    const scrolled = box.querySelector(".wide")?.scrollLeft ?? 0;
    box.replaceChildren(...draw(chart, width));
    box.querySelector(".wide")?.scrollTo(scrolled, 0);
    // The tip went with the old drawing, and the new one has yet to hear of the pointer.
    const moved = pointer.current && new PointerEvent("pointermove", pointer.current);
    if (moved) box.querySelector("svg:not([aria-hidden])")?.dispatchEvent(moved);
  }, [JSON.stringify(chart), width]);

  const follow = (event: PointerEvent) => {
    if (event.isTrusted) pointer.current = event.type === "pointerleave" ? null : event;
  };
  return (
    <figure>
      <figcaption>{chart.title}</figcaption>
      <div ref={easel} onPointerMove={follow} onPointerLeave={follow} />
    </figure>
  );
}
