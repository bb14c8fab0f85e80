import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon";

const STEP = 1.6;

interface Props {
  width: number;
  height: number;
  /** The greatest magnification. */
  most: number;
  children: ComponentChildren;
}

/** Shows a drawing whole, or enlarged about its middle. The browser does the scrolling. */
export function Magnifier({ width, height, most, children }: Props) {
  const [level, setLevel] = useState(0);
  const frame = useRef<HTMLElement>(null);
  const middle = useRef({ x: 0.5, y: 0.5 });
  const zoomTo = (wanted: number) => {
    const box = frame.current;
    if (!box) return;
    middle.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
    setLevel(wanted);
  };
  useLayoutEffect(() => {
    const [box, { x, y }] = [frame.current, middle.current];
    box?.scrollTo(
      x * box.scrollWidth - box.clientWidth / 2,
      y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [level]);
  const isClosest = STEP ** (level + 1) > most;
  return (
    <>
      <div class="zoom">
        <IconButton
          icon="plus"
          label="Zoom in"
          disabled={isClosest}
          onClick={() => zoomTo(level + 1)}
        />
        <IconButton
          icon="minus"
          label="Zoom out"
          disabled={!level}
          onClick={() => zoomTo(level - 1)}
        />
        <IconButton icon="whole" label="Whole map" disabled={!level} onClick={() => zoomTo(0)} />
      </div>
      <section
        ref={frame}
        class="chart"
        aria-label="Map view"
        tabIndex={level ? 0 : undefined}
        style={{ aspectRatio: `${width} / ${height}`, "--zoom": STEP ** level }}
      >
        {children}
      </section>
    </>
  );
}
