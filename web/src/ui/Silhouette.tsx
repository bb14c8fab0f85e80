import type { Art } from "../server/wire";

const UNKNOWN: Art = { hull: "M40 0-30 28-16 0-30-28z", trim: "", size: 80 };

/** A piece's artwork inside an SVG, 100 units across. */
export function Artwork({ art = UNKNOWN }: { art?: Art }) {
  return (
    <>
      <path class="glow" d={art.hull} />
      <path class="hull" d={art.hull} />
      <path class="trim" d={art.trim} />
    </>
  );
}

export function Silhouette({ art }: { art?: Art }) {
  return (
    <svg class="silhouette" viewBox="-52 -52 104 104" aria-hidden="true">
      <Artwork art={art} />
    </svg>
  );
}
