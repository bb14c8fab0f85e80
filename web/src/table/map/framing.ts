import type { Hex, Piece } from "../../server/wire";
import type { Question } from "../question/question";
import { centre, distance, type Point } from "./hexes";

/** How far outside the picture an enemy may be and still be worth widening it for, in hexes. */
const WORTH_SEEING = 9;

/** What has to be in sight for a question to be answered. */
export function subjectOf({ ask, spots }: Question, pieces: Piece[]): Point[] {
  const ships = pieces.filter(({ kind }) => kind === "ship");
  const units = new Set([ask.unit, ...ask.options.map(({ unit }) => unit)]);
  const essential: Hex[] = [
    ...ships.filter(({ id }) => units.has(id)).map(({ at }) => at),
    ...spots.value.map(({ at }) => at),
    ...(ask.plan?.waypoints.map(([, , at]) => at) ?? []),
  ];
  const matters = ({ side, at }: Piece) =>
    !essential.length ||
    (side !== ask.side && essential.some((hex) => distance(hex, at) <= WORTH_SEEING));
  return [...essential, ...ships.filter(matters).map(({ at }) => at)].map(centre);
}
