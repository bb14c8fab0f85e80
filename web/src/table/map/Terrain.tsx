import type { Hex } from "../../server/wire";
import { centre, clumps, HEX, ROW } from "./hexes";

const ROCKS =
  "M-31-14-19-27-4-22 0-8-13 2-27-1zM14 9 27 4 35 14 29 27 16 24zM17-29 26-27 25-18 16-20z" +
  "M-22 19-12 17-8 26-18 31zM52 66 70 62 83 76 77 95 58 98 47 83zM18 88 28 84 33 94 23 100z" +
  "M38 108 47 110 46 119 37 117zM30 57 37 55 40 62 33 65z";

/** As on the facings: "?" for a gamble, and "!" for a danger. */
const SIGNS = { gamble: "M-11-12a11 11 0 1 1 17 9q-6 4-6 10M0 21h.1", danger: "M0-22V7M0 21h.1" };
const IN_EACH_HEX = [
  [HEX / 2, HEX / 2],
  [0, HEX / 2 + ROW],
  [HEX, HEX / 2 + ROW],
];
/** Each repeats in a square of this many units. */
const WEAVES = {
  middle: [50, "M25 25h.1"],
  far: [50, "M16 25h18"],
  extreme: [50, "M25 16v18"],
  goal: [50, "M0 12.5h25M25 37.5h25"],
  smoke: [50, "M25 14a11 11 0 1 0 .1 0"],
  air: [50, "M0 25q12.5-14 25 0t25 0"],
  beam: [24, "M-6 18 6 30M0 0 24 24M18-6 30 6"],
} as const;

export function isWoven(kind: string): boolean {
  return kind in WEAVES;
}

/** The fills that tell kinds of ground, ranges and risks apart without colour. */
export function Textures() {
  const repeat = { x: -HEX / 2, y: -HEX / 2, width: HEX, height: 2 * ROW };
  return (
    <defs>
      <pattern id="rubble" patternUnits="userSpaceOnUse" {...repeat}>
        {[HEX / 2, -HEX / 2].map((x) => (
          <path key={x} class="rocks" d={ROCKS} transform={`translate(${x} ${HEX / 2})`} />
        ))}
      </pattern>
      <pattern id="haze" patternUnits="userSpaceOnUse" width={50} height={44}>
        <path class="motes" d="M8 9h.1M31 4h.1M21 25h.1M43 30h.1M9 38h.1" />
      </pattern>
      <pattern id="barrage" patternUnits="userSpaceOnUse" width={24} height={24}>
        <path class="hatching" d="M-6 6 6-6M0 24 24 0M18 30 30 18" />
      </pattern>
      {Object.entries(WEAVES).map(([kind, [size, weave]]) => (
        <pattern key={kind} id={kind} patternUnits="userSpaceOnUse" width={size} height={size}>
          <path class={`weave ${kind}`} d={weave} />
        </pattern>
      ))}
      {Object.entries(SIGNS).map(([risk, sign]) => (
        <pattern key={risk} id={risk} patternUnits="userSpaceOnUse" {...repeat}>
          {IN_EACH_HEX.map((middle) => (
            <path key={middle} class={`sign ${risk}`} d={sign} transform={`translate(${middle})`} />
          ))}
        </pattern>
      ))}
      <radialGradient id="globe" cx="0.34" cy="0.3" r="0.8">
        <stop offset="0" stop-color="#7fb7c9" />
        <stop offset="0.45" stop-color="#2f6486" />
        <stop offset="1" stop-color="#0a1428" />
      </radialGradient>
    </defs>
  );
}

/** A globe in each clump of a planet's hexes. */
export function Planets({ hexes }: { hexes: Hex[] }) {
  return (
    <>
      {clumps(hexes).map((clump, index) => {
        const points = clump.map(centre);
        const mean = (axis: "x" | "y") =>
          points.reduce((sum, point) => sum + point[axis], 0) / points.length;
        const radius = 0.93 * Math.sqrt((clump.length * HEX * ROW) / Math.PI);
        return <circle key={index} class="globe" cx={mean("x")} cy={mean("y")} r={radius} />;
      })}
    </>
  );
}
