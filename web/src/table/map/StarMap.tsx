import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Hex } from "../../server/wire";
import { motion, still } from "../playback/speed";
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
import { Herald, Narrator } from "./Herald";
import { HintMark } from "./HintMark";
import { hexUnder, sameHex } from "./hexes";
import { watchKeys } from "./keys";
import { Markers } from "./Markers";
import { Legend, Overlays } from "./Overlays";
import { Pieces } from "./Pieces";
import { Spotlight } from "./Spotlight";
import { Targets } from "./Targets";
import { Traces, TraceWords } from "./Traces";
import { useCameraWork } from "./useCameraWork";
import { World } from "./World";

export function StarMap() {
  const table = useTable();
  const { camera } = table;
  const question = table.question.value;
  const hint = table.hints.shown.value;
  const surface = useRef<HTMLDivElement>(null);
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

  useLayoutEffect(() => watchKeys(camera), [camera]);

  useEffect(() => {
    pointedAt.value = null;
  }, [question]);

  return (
    <section class="map" aria-label="Map" style={{ "--pace": motion.value }}>
      <div ref={surface} class="map-surface">
        <World>
          <Grid columns={table.chart.columns} rows={table.chart.rows} />
          {question?.plot && <Reach plot={question.plot} />}
          <Overlays />
          {question && <Targets question={question} />}
          <Patch />
          {still.value && <Traces />}
          <Pieces />
          {question && hint && <HintMark question={question} hint={hint} />}
          {question?.plot && <CourseLine question={question} plot={question.plot} />}
          {still.value ? <TraceWords /> : <Effects />}
        </World>
      </div>
      <Bearings />
      <div ref={cards} class="card-shelf">
        <Cards />
      </div>
      <Legend />
      <Herald />
      <Narrator />
      <CameraButtons />
      <Spotlight />
      <Markers pointedAt={pointedAt.value} />
      <Calls />
    </section>
  );
}
