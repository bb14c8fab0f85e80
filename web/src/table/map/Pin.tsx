import type { ComponentChildren } from "preact";
import type { Hex } from "../../server/wire";
import { useTable } from "../table";
import { centre, HEX } from "./hexes";
import { bulk, swell } from "./sizes";

/** Holds HTML over a hex. Its class says which way has the more room for whatever hangs from it. */
export function Pin({ at, children }: { at: Hex; children: ComponentChildren }) {
  const table = useTable();
  const { camera, chart } = table;
  const { zoom } = camera.view.value;
  const widest = Math.max(1, ...table.piecesAt(at).map(({ art }) => bulk(chart.art[art])));
  const { width, height } = camera.size.value;
  const { x, y } = camera.toScreen(centre(at));
  const style = {
    translate: `${Math.round(x)}px ${Math.round(y)}px`,
    "--x": `${Math.round(x)}px`,
    "--y": `${Math.round(y)}px`,
    "--hex": `${HEX * zoom}px`,
    "--bulk": `${HEX * zoom * widest * swell(zoom)}px`,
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
