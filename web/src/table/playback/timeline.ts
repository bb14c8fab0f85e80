import type { Line, Moment, Piece, RecordSheet, Scene } from "../../server/wire";

/** A moment with its scene made whole, so that a replay can jump straight to it. */
export interface Frame {
  scene: Scene;
  lines: Line[];
  /** The length of the log once these lines are in it. */
  told: number;
}

export const BLANK: Frame = {
  scene: { turn: 0, phase: "", pieces: [], sheets: [], overlays: [], cards: [], queue: [] },
  lines: [],
  told: 0,
};

export function extended(frames: Frame[], keep: number, moments: Moment[]): Frame[] {
  const timeline = frames.slice(0, keep);
  for (const moment of moments) timeline.push(following(timeline.at(-1) ?? BLANK, moment));
  return timeline;
}

function following(before: Frame, { scene, gone, forgotten, lines }: Moment): Frame {
  const staying = before.scene.pieces.filter(({ id }) => !gone.includes(id));
  const pieces = merged(staying, scene.pieces, (piece: Piece) => piece.id);
  const known = before.scene.sheets.filter(({ piece }) => !forgotten.includes(piece));
  const sheets = merged(known, scene.sheets, (sheet: RecordSheet) => sheet.piece);
  return { scene: { ...scene, pieces, sheets }, lines, told: before.told + lines.length };
}

function merged<T>(old: T[], changed: T[], idOf: (item: T) => string): T[] {
  return [...new Map([...old, ...changed].map((item) => [idOf(item), item])).values()];
}
