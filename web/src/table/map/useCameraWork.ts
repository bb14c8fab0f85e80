import { untracked, useSignalEffect } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { motion } from "../playback/speed";
import type { Table } from "../table";
import { everyShip, subjectOf, subjectOfHint } from "./framing";
import { centre } from "./hexes";

/** The pixels that a ring of facings needs all round its hex. */
const RING_ROOM = 84;
/** In a map of fewer pixels across, far targets would leave a move's hexes too small to pick. */
const SMALL_MAP = 600;
/** The pixels that the camera's buttons take up along the foot of a small map. */
const BUTTON_ROW = 40;

/** Fits the camera to the map's element, and points it at whatever the stage does not. */
export function useCameraWork(
  { camera, chart, hints, playback, question }: Table,
  surface: RefObject<Element | null>,
  cardShelf: RefObject<Element | null>,
) {
  useLayoutEffect(() => {
    const [map, shelf] = [surface.current, cardShelf.current];
    if (!map || !shelf) return;
    const measure = () => {
      const bottom = map.clientWidth < SMALL_MAP ? BUTTON_ROW : 0;
      camera.resize(map.clientWidth, map.clientHeight, { top: shelf.clientHeight, bottom });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(map);
    observer.observe(shelf);
    camera.mount(chart.columns, chart.rows);
    measure();
    return () => observer.disconnect();
  }, [camera]);

  useSignalEffect(() => {
    const [asked, { pieces }] = [question.value, playback.scene.value];
    const ring = asked?.plot?.aimed.value?.at ?? asked?.opened.value?.offers[0].hex;
    const isRoomy = camera.size.peek().width >= SMALL_MAP;
    const advised = asked && hints.shown.value ? subjectOfHint(hints.shown.value, asked) : [];
    const unacted = !playback.playing.value || !motion.value;
    // The camera reads its own signals, and moving it must not set this off again.
    untracked(() => {
      if (ring) camera.closeIn(centre(ring), RING_ROOM);
      else if (asked) camera.frame([...subjectOf(asked, pieces, isRoomy), ...advised]);
      else if (unacted) camera.glance(everyShip(pieces));
    });
  });
}
