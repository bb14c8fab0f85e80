import type { ComponentChildren } from "preact";
import type { Hex } from "../../server/wire";
import { useTable } from "../table";
import { centre, HEX } from "./hexes";

/** Holds HTML over a hex. Its class says which way has the more room for whatever hangs from it. */
export function Pin({ at, children }: { at: Hex; children: ComponentChildren }) {
  const { camera } = useTable();
  const { width, height } = camera.size.value;
  const { x, y } = camera.toScreen(centre(at));
  const style = {
    translate: `${Math.round(x)}px ${Math.round(y)}px`,
    "--x": `${Math.round(x)}px`,
    "--y": `${Math.round(y)}px`,
    "--hex": `${HEX * camera.view.value.zoom}px`,
  };
  return (
    <div
      class={`pin ${x > width / 2 ? "leftward" : "rightward"} ${y > height / 2 ? "upward" : "downward"}`}
      style={style}
    >
      {children}
    </div>
  );
}
