import { batch, signal } from "@preact/signals";
import { eased, tween } from "../playback/speed";
import { between, HEX, type Point, ROW } from "./hexes";

/** The point of the map in the middle of the screen, and the pixels to a map unit. */
export interface View extends Point {
  zoom: number;
}

const ZOOM = { least: 0.05, fingertip: 0.24, closestFollow: 0.6, most: 2 };
/** The camera stays put for a subject that is in sight at this share of its ideal size. */
const CLOSE_ENOUGH = 0.55;
const GLIDE_MS = 450;
export const ZOOM_STEP = 1.4;
/** The map is drawn afresh once it is stretched this far, or has rested for this many frames. */
const REDRAW = { stretch: 1.6, rest: 6 };
const ORIGIN: Point = { x: 0, y: 0 };

/** Follows the action until the player takes hold of it. */
export class Camera {
  readonly view = signal<View>({ x: 0, y: 0, zoom: 0.3 });
  readonly size = signal({ width: 0, height: 0 });
  readonly following = signal(true);
  /** It lags behind the view's zoom, since to draw the map on every frame is slow. */
  readonly drawnZoom = signal(this.view.value.zoom);
  /** Pixels at the top and foot of the map that something else lies over. */
  covered = { top: 0, bottom: 0 };

  private subject: Point[] = [];
  /** The far corner of the map. The near one is the origin. */
  private corner = ORIGIN;
  private gliding = new AbortController();
  private resting = 0;
  private goal = this.view.value;

  toScreen({ x, y }: Point, view = this.view.value): Point {
    const { width, height } = this.size.value;
    return { x: (x - view.x) * view.zoom + width / 2, y: (y - view.y) * view.zoom + height / 2 };
  }

  toMap({ x, y }: Point): Point {
    const [view, { width, height }] = [this.view.value, this.size.value];
    return { x: (x - width / 2) / view.zoom + view.x, y: (y - height / 2) / view.zoom + view.y };
  }

  /** Starts afresh on the whole of a map: where it last looked may be another side's secret. */
  mount(columns: number, rows: number) {
    this.following.value = true;
    this.size.value = { width: 0, height: 0 };
    this.corner = { x: HEX * (columns - 0.5), y: ROW * (rows - 1) };
    this.subject = [ORIGIN, this.corner];
  }

  resize(width: number, height: number, covered: Camera["covered"]) {
    const first = !this.size.value.width;
    this.size.value = { width, height };
    this.covered = covered;

    if (first) this.jump(this.framing(this.subject));
    else this.frame(this.subject);
  }

  /** Fills the screen with the subject. */
  frame(subject: Point[]) {
    if (this.attendTo(subject)) this.glide(this.framing(subject));
  }

  /** Brings the subject into sight, and says whether that took a move. */
  glance(subject: Point[]): boolean {
    if (!this.attendTo(subject)) return false;
    const ideal = this.framing(subject);
    const closeEnough = this.goal.zoom >= CLOSE_ENOUGH * ideal.zoom;
    if (closeEnough && subject.every((point) => this.willShow(point))) return false;
    this.glide(closeEnough ? this.framing(subject, this.goal.zoom) : ideal);
    return true;
  }

  /** Slides just far enough to leave some pixels clear all round a point. */
  makeRoom(point: Point, pixels: number) {
    const [{ x, y }, { width, height }] = [this.toScreen(point, this.goal), this.size.value];
    const dx = x - clamp(x, pixels, width - pixels);
    const dy = y - clamp(y, this.covered.top + pixels, height - this.covered.bottom - pixels);
    const { zoom } = this.goal;
    if (dx || dy) this.glide({ x: this.goal.x + dx / zoom, y: this.goal.y + dy / zoom, zoom });
  }

  /** As `makeRoom`, but first zooms in if hexes are too small to be told apart by a finger. */
  closeIn(point: Point, pixels: number) {
    if (this.following.value && this.goal.zoom < ZOOM.fingertip) {
      this.glide({
        ...between(point, this.goal, this.goal.zoom / ZOOM.fingertip),
        zoom: ZOOM.fingertip,
      });
    }
    this.makeRoom(point, pixels);
  }

  follow() {
    this.following.value = true;
    this.frame(this.subject);
  }

  survey() {
    this.following.value = false;
    this.glide(this.framing([ORIGIN, this.corner]));
  }

  pan(dx: number, dy: number) {
    const { x, y, zoom } = this.view.value;
    this.following.value = false;
    this.jump({ x: x - dx / zoom, y: y - dy / zoom, zoom });
  }

  /** Zooms about a point of the screen, or about its middle. */
  zoomBy(factor: number, about?: Point) {
    const view = this.view.value;
    const zoom = clamp(view.zoom * factor, ZOOM.least, ZOOM.most);
    const pivot = about ? this.toMap(about) : view;
    this.following.value = false;
    this.jump({ ...between(pivot, view, view.zoom / zoom), zoom });
  }

  /** Remembers the subject for when following resumes, and says whether to go to it now. */
  private attendTo(subject: Point[]): boolean {
    if (!subject.length) return false;
    this.subject = subject;
    return this.following.value && this.size.value.width > 0;
  }

  private get margin(): number {
    const { width, height } = this.size.value;
    return 0.06 * Math.min(width, height);
  }

  private willShow(point: Point): boolean {
    const [{ x, y }, { width, height }] = [this.toScreen(point, this.goal), this.size.value];
    const { top, bottom } = this.covered;
    return Math.min(x, width - x, y - top, height - bottom - y) >= this.margin;
  }

  private framing(points: Point[], closest = ZOOM.closestFollow): View {
    const { width, height } = this.size.value;
    const { top, bottom } = this.covered;
    const room = { x: width - 2 * this.margin, y: height - 2 * this.margin - top - bottom };
    const across = extent(points.map(({ x }) => x));
    const down = extent(points.map(({ y }) => y));
    const fit = Math.min(room.x / (across.length + 2 * HEX), room.y / (down.length + 2 * HEX));
    const zoom = clamp(fit, ZOOM.least, closest);
    const x = keptOnMap(across.middle, room.x / zoom, this.corner.x);
    const y = keptOnMap(down.middle, room.y / zoom, this.corner.y);
    return { x, y: y - (top - bottom) / 2 / zoom, zoom };
  }

  private jump(view: View) {
    this.gliding.abort();
    this.goal = view;
    this.show(view, REDRAW.rest);
  }

  private show(view: View, framesToRest: number) {
    const stretch = view.zoom / this.drawnZoom.peek();
    const isBlurred = Math.max(stretch, 1 / stretch) > REDRAW.stretch;
    batch(() => {
      this.view.value = view;
      this.redrawAfter(isBlurred ? 0 : framesToRest);
    });
  }

  private redrawAfter(frames: number) {
    cancelAnimationFrame(this.resting);
    if (frames) this.resting = requestAnimationFrame(() => this.redrawAfter(frames - 1));
    else this.drawnZoom.value = this.view.peek().zoom;
  }

  private glide(to: View) {
    const from = this.view.value;
    this.gliding.abort();
    this.gliding = new AbortController();
    this.goal = to;
    void tween(GLIDE_MS, this.gliding.signal, (progress) => {
      const zoom = from.zoom * (to.zoom / from.zoom) ** eased(progress);
      this.show({ ...between(from, to, eased(progress)), zoom }, progress < 1 ? REDRAW.rest : 0);
    });
  }
}

/** Shifts the middle of a span so that little of it is wasted beyond the map's edges. */
function keptOnMap(middle: number, span: number, mapLength: number): number {
  const inset = span / 2 - 1.5 * HEX;
  return 2 * inset > mapLength ? mapLength / 2 : clamp(middle, inset, mapLength - inset);
}

function extent(values: number[]) {
  const [least, most] = [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ];
  return { length: most - least, middle: (least + most) / 2 };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
