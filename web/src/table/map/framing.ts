import type { Hex, Hint, Piece } from "../../server/wire";
import type { Question } from "../question/question";
import { centre, distance, type Point } from "./hexes";

/** How far beyond a ship's reach an enemy may be and still be worth showing, in hexes. */
const WORTH_SEEING = 9;

export function everyShip(pieces: Piece[]): Point[] {
  return pieces.filter(({ kind }) => kind === "ship").map(({ at }) => centre(at));
}

/** What has to be in sight for a question to be answered. */
export function subjectOf({ ask, spots, helm }: Question, pieces: Piece[], isRoomy: boolean) {
  const enemies = pieces
    .filter(({ kind, side }) => kind === "ship" && side !== ask.side)
    .map(({ at }) => at);
  if (ask.plan) {
    const reach = ask.plan.waypoints.map(([, , at]) => at);
    const isNear = (enemy: Hex) => reach.some((at) => distance(at, enemy) <= WORTH_SEEING);
    const targets = isRoomy || !helm.value ? spots.value.map(({ at }) => at) : [];
    return [...reach, ...enemies.filter(isNear), ...targets].map(centre);
  }
  const units = new Set([ask.unit, ...ask.options.map(({ unit }) => unit)]);
  const acting = pieces.filter(({ id }) => units.has(id));
  const involved = [...acting, ...spots.value].map(({ at }) => at);
  if (!involved.length) return everyShip(pieces);
  // With no target to look at, the enemy is what the choice depends on.
  const aimsAtEnemy = involved.some((at) => enemies.some((enemy) => !distance(at, enemy)));
  const isClose = (enemy: Hex) => involved.some((at) => distance(at, enemy) <= 2 * WORTH_SEEING);
  const watched = enemies.filter((enemy) => !aimsAtEnemy && (isRoomy || isClose(enemy)));
  return [...involved, ...watched].map(centre);
}

/** A hint may lead beyond the lit hexes, or aim at something far away. */
export function subjectOfHint({ answer, plan }: Hint, { spots }: Question): Point[] {
  const aimed = spots.value.filter(({ offers }) => offers.some(({ id }) => id === answer));
  return [...(plan?.trail.map(([at]) => at) ?? []), ...aimed.map(({ at }) => at)].map(centre);
}
