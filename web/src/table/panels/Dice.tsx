import type { Roll } from "../../server/wire";

/** Each die is drawn in the outline by which players know it. */
const OUTLINES: Record<number, string> = {
  4: "M12 0 24 21H0z",
  6: "M3 3h18v18H3z",
  8: "M12 0 24 12 12 24 0 12z",
  10: "M12 0 23 10v5l-11 9-11-9v-5z",
  12: "M12 0 24 9l-4.5 14h-15L0 9z",
};
const ANY_OTHER = "M12 0 23 6v12l-11 6-11-6V6z";

export function Dice({ rolls }: { rolls: Roll[] }) {
  return (
    <>
      {rolls.map(({ sides, face }, index) => (
        <svg key={index} class="die" viewBox="-1 -1 26 33" role="img">
          <title>{`D${sides}: ${face}`}</title>
          <path d={OUTLINES[sides] ?? ANY_OTHER} />
          <text x={12} y={sides === 4 ? 18 : 16.5}>
            {face}
          </text>
          <text class="sides" x={12} y={32}>
            d{sides}
          </text>
        </svg>
      ))}
    </>
  );
}
