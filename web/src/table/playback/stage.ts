import { signal } from "@preact/signals";
import type { Card, Cue, Hex, Piece, Scene } from "../../server/wire";
import type { Camera } from "../map/camera";
import { everyShip } from "../map/framing";
import type { Point } from "../map/hexes";
import { along, type Flight, isDrift, type Placement, placed } from "./flight";
import { eased, pace, tween } from "./speed";
import type { Frame } from "./timeline";

/** Milliseconds at normal speed. */
const TIMES = {
  camera: 380,
  leg: 70,
  takeOff: 200,
  drift: 350,
  shot: 480,
  salvo: 650,
  blast: 420,
  jump: 600,
  pulse: 650,
  wreck: 1000,
  caption: 420,
  card: 1700,
  afterglow: 1800,
};

/** Something drawn for a moment, which the style sheet animates. */
export interface Effect {
  id: number;
  kind: Exclude<Cue["kind"], "move" | "card">;
  side: string | null;
  from: Point;
  to: Point;
  hit: boolean;
  text: string;
}

/** Acts out a moment's cues on the scene before it. */
export class Stage {
  /** Pieces that have left the place that the scene gives them. */
  readonly moved = signal<ReadonlyMap<string, Placement>>(new Map());
  readonly wrecked = signal<string[]>([]);
  readonly effects = signal<Effect[]>([]);
  /** The cards, while the last face-up one is held up to be read. */
  readonly flipped = signal<Card[] | null>(null);
  readonly linesBegun = signal(0);
  /** The contact that the player has picked from the list, until the scene changes. */
  readonly spotlit = signal<{ id: string; name: string; at: Hex } | null>(null);

  private cast = new Map<string, Piece>();
  private effectsMade = 0;

  constructor(private readonly camera: Camera) {}

  async act(before: Scene, { scene: after, lines }: Frame, cut: AbortSignal) {
    this.cast = new Map([...after.pieces, ...before.pieces].map((piece) => [piece.id, piece]));
    for (const { cues } of lines) {
      this.linesBegun.value += 1;
      await this.move(cues, before, cut);
      for (const cue of cues) await this.perform(cue, after, cut);
    }
    await this.drift(after, cut);
    const ships = everyShip(after.pieces);
    if (ships.length > everyShip(before.pieces).length) await this.look(ships, cut);
  }

  /** Hands over to the next scene. Effects are left to fade. */
  settle() {
    this.moved.value = new Map();
    this.wrecked.value = [];
    this.flipped.value = null;
    this.linesBegun.value = 0;
    this.spotlit.value = null;
  }

  clear() {
    this.settle();
    this.effects.value = [];
  }

  private async move(cues: Cue[], before: Scene, cut: AbortSignal) {
    const flights = new Map<string, Flight>();
    for (const { kind, piece = "", path = [] } of cues) {
      // A piece that comes into sight only now has no start to be seen flying from.
      const start = before.pieces.some(({ id }) => id === piece) && this.place(piece);
      if (kind === "move" && start && path.length) flights.set(piece, [start, ...path.map(placed)]);
    }
    if (!flights.size) return;
    const legs = Math.max(...[...flights.values()].map(({ length }) => length - 1));
    await this.look([...flights.values()].flat(), cut);
    await this.fly(flights, TIMES.takeOff + TIMES.leg * legs, cut);
  }

  private async drift(after: Scene, cut: AbortSignal) {
    const flights = new Map<string, Flight>();
    for (const { id, at, facing } of after.pieces) {
      const [from, to] = [this.place(id), placed([at, facing])];
      if (from && isDrift(from, to)) flights.set(id, [from, to]);
    }
    if (flights.size) await this.fly(flights, TIMES.drift, cut);
  }

  private fly(flights: Map<string, Flight>, ms: number, cut: AbortSignal) {
    return tween(ms, cut, (progress) => {
      const moved = new Map(this.moved.peek());
      for (const [id, flight] of flights) moved.set(id, along(flight, eased(progress)));
      this.moved.value = moved;
    });
  }

  private async perform(cue: Cue, after: Scene, cut: AbortSignal) {
    const { kind, piece = "", target, path = [], hit = false, text = "" } = cue;
    if (kind === "move") return;
    if (kind === "card") {
      this.flipped.value = after.cards;
      return tween(TIMES.card, cut);
    }
    const landing = path.at(-1);
    const to = landing ? placed(landing) : this.place(target || piece);
    if (!to) return;
    // Missiles outlive the ship that fired them, and a ship may fire unseen.
    const from = this.place(piece) ?? to;
    const effect = { kind, side: this.cast.get(piece)?.side ?? null, from, to, hit, text };
    const destroyed = kind === "blast" && hit;

    await this.look([from, to], cut);
    if (destroyed) this.wrecked.value = [...this.wrecked.value, piece];
    if (kind === "jump") this.moved.value = new Map(this.moved.value).set(piece, to);
    if (kind !== "caption") {
      this.show(effect);
      const isShip = this.cast.get(piece)?.kind === "ship";
      await tween(destroyed && isShip ? TIMES.wreck : TIMES[kind], cut);
    }
    if (text) {
      this.show({ ...effect, kind: "caption" });
      await tween(TIMES.caption, cut);
    }
  }

  private show(effect: Omit<Effect, "id">) {
    const id = this.effectsMade++;
    this.effects.value = [...this.effects.value, { ...effect, id }];
    setTimeout(() => {
      this.effects.value = this.effects.value.filter((shown) => shown.id !== id);
    }, TIMES.afterglow * pace.value);
  }

  private async look(points: Point[], cut: AbortSignal) {
    if (this.camera.glance(points)) await tween(TIMES.camera, cut);
  }

  private place(id: string): Placement | undefined {
    const piece = this.cast.get(id);
    return this.moved.value.get(id) ?? (piece && placed([piece.at, piece.facing]));
  }
}
