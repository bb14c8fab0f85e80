/** What has just happened, as marks that stand still, for those who have asked for no motion. */

import type { Cue, Scene } from "../../server/wire";
import { centre, type Point } from "../map/hexes";
import type { Frame } from "./timeline";

/** More would hide the ships. */
const MOST_TRACES = 12;

export interface Trace {
  kind: "wake" | "hit" | "miss" | "wreck" | "caption";
  side: string | null;
  /** It ends where its text is written. */
  points: [Point, ...Point[]];
  text: string;
}

/** The latest, oldest first, from this turn and the last. */
export function tracesUpTo(frames: Frame[], cursor: number): Trace[] {
  const since = (frames[cursor]?.scene.turn ?? 0) - 1;
  const found: Trace[] = [];
  for (let index = cursor; found.length < MOST_TRACES; index--) {
    const [before, frame] = [frames[index - 1], frames[index]];
    if (!before || !frame || frame.scene.turn < since) break;
    const cues = frame.lines.flatMap(({ cues }) => cues);
    found.unshift(...cues.flatMap((cue) => traceOf(cue, before.scene, frame.scene) ?? []));
  }
  return found.slice(-MOST_TRACES);
}

function traceOf(cue: Cue, before: Scene, after: Scene): Trace | undefined {
  const { kind, piece, target, path = [], hit, text = "" } = cue;
  const find = (wanted?: string) =>
    [...after.pieces, ...before.pieces].find(({ id }) => id === wanted);
  const [actor, subject] = [find(piece), find(target || piece)];
  if (!subject) return undefined;
  const [at, side] = [centre(subject.at), actor?.side ?? null];
  if (path.length) {
    const start = before.pieces.find(({ id }) => id === piece);
    const points = path.map(([at]) => centre(at));
    return start && { kind: "wake", side, points: [centre(start.at), ...points], text };
  }
  if (kind === "shot" || kind === "salvo") {
    // A ship may fire unseen.
    const points: Trace["points"] = actor ? [centre(actor.at), at] : [at];
    return { kind: hit ? "hit" : "miss", side, points, text };
  }
  if (kind === "blast" && hit) {
    const wrecked = subject.kind === "ship" ? `${subject.name} destroyed` : text;
    return { kind: "wreck", side, points: [at], text: wrecked };
  }
  return text ? { kind: "caption", side, points: [at], text } : undefined;
}
