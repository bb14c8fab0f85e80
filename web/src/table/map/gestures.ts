import { between, gap, type Point } from "./hexes";

/** Points are in pixels from the element's top left corner. */
interface Gestures {
  pan(dx: number, dy: number): void;
  zoom(factor: number, about: Point): void;
  hover(point: Point | null): void;
  tap(point: Point): void;
  /** A right click, or a long press where the browser takes that for one. */
  beckon(point: Point): void;
}

/** A press that strays further than this many pixels is a drag. */
const TAP_SLOP = 7;
const WHEEL_RATE = 0.0015;
const PIXELS_PER_WHEEL_LINE = 30;

/** Reads mouse, pen and fingers as gestures. Returns the function that stops it. */
export function watchGestures(element: HTMLElement, gestures: Gestures): () => void {
  const pressed = new Map<number, Point>();
  let dragging = false;

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, locate(event));
    dragging = pressed.size > 1;
  }

  function move(event: PointerEvent) {
    const [from, to] = [pressed.get(event.pointerId), locate(event)];
    if (!from) return gestures.hover(to);
    dragging ||= gap(from, to) > TAP_SLOP;
    if (!dragging) return;
    pressed.set(event.pointerId, to);
    gestures.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    const other = [...pressed.values()].find((point) => point !== to);
    if (other) gestures.zoom(gap(other, to) / (gap(other, from) || 1), between(other, to, 0.5));
  }

  function release({ pointerId }: PointerEvent) {
    pressed.delete(pointerId);
  }

  function beckon(event: MouseEvent) {
    event.preventDefault();
    gestures.beckon(locate(event));
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1);
    gestures.zoom(Math.exp(-WHEEL_RATE * pixels), locate(event));
  }

  const watching = new AbortController();
  const options = { signal: watching.signal, passive: false };
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", release, options);
  element.addEventListener("pointercancel", release, options);
  element.addEventListener("pointerleave", () => gestures.hover(null), options);
  // Not on release: a finger's click would then land on whatever the tap had put beneath it.
  element.addEventListener("click", (event) => dragging || gestures.tap(locate(event)), options);
  element.addEventListener("contextmenu", beckon, options);
  element.addEventListener("wheel", wheel, options);
  return () => watching.abort();
}
