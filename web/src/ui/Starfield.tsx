const SKY = 1600;
const MAGNITUDES = [
  { stars: 700, width: 1, colour: "#8494bd" },
  { stars: 190, width: 1.6, colour: "#b4c4ee" },
  { stars: 30, width: 2.2, colour: "#ffe2bb" },
  { stars: 22, width: 2.8, colour: "#e4efff" },
];

/** The same stars every time, as one path of dots. */
function scatter(stars: number): string {
  let seed = stars;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % SKY;
  };
  return Array.from({ length: stars }, () => `M${next()} ${next()}h0`).join("");
}

export function Starfield() {
  return (
    <svg
      class="starfield"
      viewBox={`0 0 ${SKY} ${SKY}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {MAGNITUDES.map(({ stars, width, colour }) => (
        <path key={stars} d={scatter(stars)} stroke={colour} stroke-width={width} />
      ))}
    </svg>
  );
}
