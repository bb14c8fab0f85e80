import type { ComponentChildren } from "preact";
import { useTable } from "../table";
import { swell } from "./sizes";

/**
 * The map as a layer of its own, which the browser slides and stretches without painting it again.
 * Only this is rendered when the camera moves: its children are left as they are.
 */
export function World({ children }: { children: ComponentChildren }) {
  const { camera } = useTable();
  const drawn = camera.drawnZoom.value;
  const stretch = camera.view.value.zoom / drawn;
  const { x, y } = camera.toScreen({ x: 0, y: 0 });
  // Between pixels it would be blurred.
  const transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${stretch})`;
  return (
    <div class="world" style={{ transform }}>
      <svg aria-hidden="true">
        <g transform={`scale(${drawn})`} style={{ "--pixel": 1 / drawn, "--swell": swell(drawn) }}>
          {children}
        </g>
      </svg>
    </div>
  );
}
