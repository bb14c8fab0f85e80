import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Hex } from "../../server/wire";
import { pace } from "../playback/speed";
import { Patch } from "../referee/Patch";
import { useTable } from "../table";
import { Calls } from "../together/Pings";
import { Bearings } from "./Bearings";
import { CameraButtons } from "./CameraButtons";
import { Cards } from "./Cards";
import { CourseLine, Reach } from "./Course";
import { Effects } from "./Effects";
import { Grid } from "./Grid";
import { watchGestures } from "./gestures";
import { Herald } from "./Herald";
import { HintMark } from "./HintMark";
import { hexUnder, sameHex } from "./hexes";
import { Markers } from "./Markers";
import { Legend, Overlays } from "./Overlays";
import { Pieces } from "./Pieces";
import { swell } from "./sizes";
import { Targets } from "./Targets";

import { useCameraWork } from "./useCameraWork";

export function StarMap() {
  const table = useTable();
  const { camera } = table;
  const question = table.question.value;
  const hint = table.hints.shown.value;
  const surface = useRef<SVGSVGElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  const pointedAt = useSignal<Hex | null>(null);

  useCameraWork(table, surface, cards);

  useLayoutEffect(() => {
    if (!surface.current) return;
    const pointAt = (at: Hex | null) => {
      if (at && pointedAt.value && sameHex(at, pointedAt.value)) return;
      pointedAt.value = at;
      table.question.value?.hover(at);
    };
    return watchGestures(surface.current, {
      pan: (dx, dy) => camera.pan(dx, dy),
      zoom: (factor, about) => camera.zoomBy(factor, about),
      hover: (point) => pointAt(point && hexUnder(camera.toMap(point))),
      beckon: (point) => table.talk.beckon(hexUnder(camera.toMap(point))),
      tap: (point) => {
        pointedAt.value = hexUnder(camera.toMap(point));
        table.click(pointedAt.value);
      },
    });
  }, [table]);

  useEffect(() => {
    pointedAt.value = null;
  }, [question]);

  return (
    <section class="map" aria-label="Map" style={{ "--pace": pace.value }}>
      <svg ref={surface} class="map-surface" aria-hidden="true">
        <World>
          <Grid columns={table.chart.columns} rows={table.chart.rows} />
          {question?.plot && <Reach plot={question.plot} />}
          <Overlays />
          {question && <Targets question={question} />}
          <Patch />
          <Pieces />
          {question && hint && <HintMark question={question} hint={hint} />}
          {question?.plot && <CourseLine question={question} plot={question.plot} />}
          <Effects />
        </World>
      </svg>
      <Bearings />
      <div ref={cards} class="card-shelf">
        <Cards />
      </div>
      <Legend />
      <Herald />
      <CameraButtons />
      <Markers pointedAt={pointedAt.value} />
      <Calls />
    </section>
  );
}

/** All that is drawn again when the camera moves: its children are left as they are. */
function World({ children }: { children: ComponentChildren }) {
  const { camera } = useTable();
  const { zoom } = camera.view.value;
  const { x, y } = camera.toScreen({ x: 0, y: 0 });
  return (
    <g
      class="world"
      transform={`translate(${x} ${y}) scale(${zoom})`}
      style={{ "--pixel": 1 / zoom, "--swell": swell(zoom) }}
    >
      {children}
    </g>
  );
}
