import { memo } from "preact/compat";
import type { Overlay } from "../../server/wire";
import { type Table, useTable } from "../table";
import { border, tiles } from "./hexes";

function overlaysOn({ playback, question, layers }: Table): Overlay[] {
  const asked = question.value;
  const chosen = layers.value.flatMap(({ overlays }) => overlays);
  const offered = asked?.plot?.prospect.value?.overlays ?? asked?.ask.overlays ?? [];
  // Two fields of fire at once cannot be told apart, so the player's own choice wins.
  const all = [...playback.scene.value.overlays, ...(chosen.length ? chosen : offered)];
  return all.filter(({ hexes }) => hexes.length > 0);
}

export function Overlays() {
  return (
    <g>
      {overlaysOn(useTable()).map((overlay, index) => (
        <Region key={index} overlay={overlay} />
      ))}
    </g>
  );
}

const Region = memo(({ overlay: { kind, hexes } }: { overlay: Overlay }) => (
  <g class={`overlay ${kind}`}>
    <path class="overlay-area" d={tiles(hexes)} />
    <path class="overlay-edge" d={border(hexes)} />
  </g>
));

/** Says in words what each tint on the map means. */
export function Legend() {
  const kinds = new Map(overlaysOn(useTable()).map(({ label, kind }) => [label, kind]));
  return (
    <ul class="legend" aria-label="Legend">
      {[...kinds].map(([label, kind]) => (
        <li key={label} class={`overlay ${kind}`}>
          {label}
        </li>
      ))}
    </ul>
  );
}
