import { signal } from "@preact/signals";
import { eased, tween } from "../playback/speed";
import { between, HEX, type Point } from "./hexes";

/** The point of the map in the middle of the screen, and the pixels to a map unit. */
export interface View extends Point {
  zoom: number;
}

const ZOOM = { least: 0.05, most: 2, closestFollow: 0.66 };
/** The camera stays put for a subject that is in sight at this share of its ideal size. */
const CLOSE_ENOUGH = 0.55;
const GLIDE_MS = 450;

/** Follows the action until the player takes hold of it. */
export class Camera {
  readonly view = signal<View>({ x: 0, y: 0, zoom: 0.3 });
  readonly size = signal({ width: 0, height: 0 });
  readonly following = signal(true);

  /** Pixels at the top of the map that something else lies over. */
  private covered = 0;
  private subject: Point[] = [];
  private gliding = new AbortController();
  private goal = this.view.value;

  toScreen({ x, y }: Point, view = this.view.value): Point {
    const { width, height } = this.size.value;
    return { x: (x - view.x) * view.zoom + width / 2, y: (y - view.y) * view.zoom + height / 2 };
  }

  toMap({ x, y }: Point): Point {
    const [view, { width, height }] = [this.view.value, this.size.value];
    return { x: (x - width / 2) / view.zoom + view.x, y: (y - height / 2) / view.zoom + view.y };
  }

  resize(width: number, height: number, covered: number) {
    const first = !this.size.value.width;
    this.size.value = { width, height };
    this.covered = covered;
    if (!this.following.value || !this.subject.length) return;
    if (first) this.jump(this.framing(this.subject));
    else this.glance(this.subject);
  }

  /** Fills the screen with the subject. */
  frame(subject: Point[]) {
    this.subject = subject;
    if (this.isFree()) this.glide(this.framing(subject));
  }

  /** Brings the subject into sight, and says whether that took a move. */
  glance(subject: Point[]): boolean {
    this.subject = subject;
    if (!this.isFree()) return false;
    const ideal = this.framing(subject);
    const closeEnough = this.goal.zoom >= CLOSE_ENOUGH * ideal.zoom;
    if (closeEnough && subject.every((point) => this.willShow(point))) return false;
    this.glide(closeEnough ? { ...ideal, zoom: Math.min(ideal.zoom, this.goal.zoom) } : ideal);
    return true;
  }

  /** Slides just far enough to leave some pixels clear all round a point. */
  makeRoom(point: Point, pixels: number) {
    const [{ x, y }, { width, height }] = [this.toScreen(point, this.goal), this.size.value];
    const dx = x - clamp(x, pixels, width - pixels);
    const dy = y - clamp(y, this.covered + pixels, height - pixels);
    const { zoom } = this.goal;
    if (dx || dy) this.glide({ x: this.goal.x + dx / zoom, y: this.goal.y + dy / zoom, zoom });
  }

  follow() {
    this.following.value = true;
    this.frame(this.subject);
  }

  survey(corners: Point[]) {
    this.following.value = false;
    this.glide(this.framing(corners));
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

  private isFree(): boolean {
    return this.following.value && this.size.value.width > 0 && this.subject.length > 0;
  }

  private get margin(): number {
    const { width, height } = this.size.value;
    return 0.06 * Math.min(width, height);
  }

  private willShow(point: Point): boolean {
    const [{ x, y }, { width, height }] = [this.toScreen(point, this.goal), this.size.value];
    return Math.min(x, width - x, y - this.covered, height - y) >= this.margin;
  }

  private framing(points: Point[]): View {
    const { width, height } = this.size.value;
    const across = extent(points.map(({ x }) => x));
    const down = extent(points.map(({ y }) => y));
    const fit = Math.min(
      (width - 2 * this.margin) / (across.length + 2 * HEX),
      (height - 2 * this.margin - this.covered) / (down.length + 2 * HEX),
    );
    const zoom = clamp(fit, ZOOM.least, ZOOM.closestFollow);
    return { x: across.middle, y: down.middle - this.covered / 2 / zoom, zoom };
  }

  private jump(view: View) {
    this.gliding.abort();
    this.goal = view;
    this.view.value = view;
  }

  private glide(to: View) {
    const from = this.view.value;
    this.gliding.abort();
    this.gliding = new AbortController();
    this.goal = to;
    void tween(GLIDE_MS, this.gliding.signal, (progress) => {
      const zoom = from.zoom * (to.zoom / from.zoom) ** eased(progress);
      this.view.value = { ...between(from, to, eased(progress)), zoom };
    });
  }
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
