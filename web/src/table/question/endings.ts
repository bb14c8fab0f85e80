/** Reads a plan's tree of waypoints as the routes that a move may take. */

import type { Hex, Plan, Pose, Waypoint } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { hexName } from "../map/hexes";

export type Risk = Exclude<Waypoint[5], "through">;

/** A pose in which a move may end. */
export interface Ending {
  waypoint: number;
  at: Hex;
  facing: number;
  cost: number;
  risk: Risk;
  note: string;
}

const SAFEST_FIRST: Risk[] = ["sure", "gamble", "danger"];

/** The endings in each hex by its name, the safest and then the cheapest first. */
export function endingsByHex({ waypoints }: Plan) {
  const endings = waypoints.flatMap(([, , at, facing, cost, risk, note], waypoint): Ending[] =>
    risk === "through" ? [] : [{ waypoint, at, facing, cost, risk, note }],
  );
  const danger = ({ risk }: Ending) => SAFEST_FIRST.indexOf(risk);
  endings.sort((a, b) => danger(a) - danger(b) || a.cost - b.cost);
  return grouped(endings, ({ at }) => hexName(at));
}

/** The steps from the plan's end to an ending, and the pose after each. */
export function routeTo({ waypoints }: Plan, ending: Ending) {
  const steps: string[] = [];
  const poses: Pose[] = [];
  for (let here = waypoints[ending.waypoint]; here && here[0] >= 0; here = waypoints[here[0]]) {
    const [, step, at, facing] = here;
    steps.unshift(step);
    poses.unshift([at, facing]);
  }
  return { steps, poses };
}
