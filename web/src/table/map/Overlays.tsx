import { memo } from "preact/compat";
import type { Overlay } from "../../server/wire";
import { type Livery, painted } from "../../ui/livery";
import { type Table, useTable } from "../table";
import { border, covered, tiles } from "./hexes";
import { isWoven, Planets, Textures } from "./Terrain";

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

export const Region = memo(({ overlay, livery, columns, rows }: RegionProps) => {
  const [{ kind }, hexes] = [overlay, covered(overlay, columns, rows)];
  return (
    <g class={`overlay ${kind}`} style={painted(livery)}>
      <Ground kind={kind} area={tiles(hexes)} edge={border(hexes)} />
      {kind === "planet" && <Planets hexes={hexes} />}
    </g>
  );
});

function Ground({ kind, area, edge }: { kind: Overlay["kind"]; area: string; edge: string }) {
  return (
    <>
      <path class="overlay-area" d={area} />
      {isWoven(kind) && <path fill={`url(#${kind})`} d={area} />}
      <path class="overlay-edge" d={edge} />
    </>
  );
}

const SWATCH = "M0 0h100v50H0z";

/** Says in words what each pattern on the map means. */
export function Legend() {
  const table = useTable();
  const keys = new Map(overlaysOn(table).map((each) => [`${each.side} ${each.label}`, each]));
  if (!keys.size) return null;
  return (
    <ul class="legend" aria-label="Legend">
      {[...keys].map(([key, { label, kind, side }]) => (
        <li key={key} class={`overlay ${kind}`} style={painted(table.livery(side))}>
          <svg viewBox="0 0 100 50" aria-hidden="true">
            <Ground kind={kind} area={SWATCH} edge={SWATCH} />
            {kind === "planet" && <circle class="globe" cx={50} cy={25} r={22} />}
          </svg>
          {table.livery(side).emblem} {label.split(",", 1)}
          <span>{label.replace(/^[^,]*/, "")}</span>
        </li>
      ))}
    </ul>
  );
}
