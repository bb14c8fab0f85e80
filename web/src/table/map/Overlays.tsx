import { memo } from "preact/compat";
import type { Overlay } from "../../server/wire";
import { type Livery, painted } from "../../ui/livery";
import { type Table, useTable } from "../table";
import { border, distance, everyHex, tiles } from "./hexes";
import { Planets, Textures } from "./Terrain";

function overlaysOn({ chart, playback, question, layers }: Table): Overlay[] {
  const asked = question.value;
  const chosen = layers.value.flatMap(({ overlays }) => overlays);
  const offered = asked?.plot?.prospect.value?.overlays ?? asked?.ask.overlays ?? [];
  const swept = asked?.foreseen.value?.preview?.overlays ?? [];
  // Two fields of fire at once cannot be told apart, so the player's own choice wins.
  const fields = chosen.length ? chosen : offered;
  const all = [...chart.terrain, ...playback.scene.value.overlays, ...fields, ...swept];
  return all.filter(({ hexes }) => hexes.length > 0);
}

export function Overlays() {
  const table = useTable();
  const { columns, rows } = table.chart;
  return (
    <g>
      <Textures />
      {overlaysOn(table).map((overlay, index) => (
        <Region key={index} {...{ overlay, columns, rows }} livery={table.livery(overlay.side)} />
      ))}
    </g>
  );
}

interface RegionProps {
  overlay: Overlay;
  livery: Livery;
  columns: number;
  rows: number;
}

export const Region = memo(
  ({ overlay: { kind, hexes, radius }, livery, columns, rows }: RegionProps) => {
    const covered = radius
      ? everyHex(columns, rows).filter((at) => hexes.some((hex) => distance(at, hex) <= radius))
      : hexes;
    return (
      <g class={`overlay ${kind}`} style={painted(livery)}>
        <path class="overlay-area" d={tiles(covered)} />
        <path class="overlay-edge" d={border(covered)} />
        {kind === "planet" && <Planets hexes={covered} />}
      </g>
    );
  },
);

/** Says in words what each tint on the map means. */
export function Legend() {
  const table = useTable();
  const labelled = new Map(overlaysOn(table).map((overlay) => [overlay.label, overlay]));
  return (
    <ul class="legend" aria-label="Legend">
      {[...labelled].map(([label, { kind, side }]) => (
        <li key={label} class={`overlay ${kind}`} style={painted(table.livery(side))}>
          {label.split(",", 1)}
          <span>{label.replace(/^[^,]*/, "")}</span>
        </li>
      ))}
    </ul>
  );
}
