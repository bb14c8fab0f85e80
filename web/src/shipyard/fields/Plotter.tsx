import { useState } from "preact/hooks";
import type { Hex, MapField, Token } from "../../server/wire";
import { Grid } from "../../table/map/Grid";
import { centre, HEX, hexName, hexUnder, ROW, sameHex, tiles } from "../../table/map/hexes";
import { Region } from "../../table/map/Overlays";
import { Textures } from "../../table/map/Terrain";
import { livery, painted } from "../../ui/livery";
import { Artwork } from "../../ui/Silhouette";
import { useDraft } from "../draft";
import { routeKey } from "../edits";
import { NumberInput, Stepper } from "./Inputs";
import { Magnifier } from "./Magnifier";

const FEWEST_HEXES = 8; // across, at the closest zoom

type Spot = [column: number, row: number];

const spotOf = (hex: Hex) => hexName(hex).split(",").map(Number) as Spot;

/** Pick something up, then put it on a hex: with a click, or by its column and row. */
export function Plotter({ columns, rows, sides, overlays, tokens, supply }: MapField) {
  const draft = useDraft();
  const [heldKey, setHeldKey] = useState("");
  const [typed, setTyped] = useState<Spot>([1, 1]);
  const keyOf = (token: Token) => (supply.includes(token) ? token.label : routeKey(token.route));
  const held = [...tokens, ...supply].find((token) => keyOf(token) === heldKey);
  const [width, height] = [(columns + 2.5) * HEX, rows * ROW + 1.7 * HEX];
  const banners = sides.map((id) => ({ id }));
  const paint = ({ side }: Token) => painted(livery(banners, side));

  const hold = (token: Token) => {
    setHeldKey(token === held ? "" : keyOf(token));
    if (token.at) setTyped(spotOf(token.at));
  };
  const place = ([column, row]: Spot) => {
    if (!held || column < 1 || row < 1 || column > columns || row > rows) return;
    setTyped([column, row]);
    draft.choose([...held.first, { route: held.route, value: [column, row] }]);
    // A new patch is next given its size, but rocks are put down one after another.
    if (!held.art) setHeldKey(routeKey(held.route));
  };
  const click = ({
    currentTarget,
    clientX,
    clientY,
  }: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const point = new DOMPoint(clientX, clientY);
    const hex = hexUnder(point.matrixTransform(currentTarget.getScreenCTM()?.inverse()));
    const there = tokens.find(({ at }) => at && sameHex(at, hex));
    if (there && (there.side || !held?.side)) hold(there);
    else place(spotOf(hex));
  };
  const turn = (by: number) => {
    const edit = held?.turns[(held.facing + by + 6) % 6];
    if (edit) draft.choose([edit]);
  };
  const lift = () => {
    draft.choose(held?.removal ?? []);
    setHeldKey("");
  };

  return (
    <div class="field wide plotter" aria-busy={draft.settling.value}>
      <fieldset class="palette" aria-label="Things to place">
        {[...tokens.filter(({ side }) => side), ...supply].map((token) => (
          <button
            key={keyOf(token)}
            type="button"
            class="chip"
            aria-pressed={token === held}
            onClick={() => hold(token)}
          >
            {token.side ? livery(banners, token.side).emblem : "+"} {token.label}
            {token.at && ` ${hexName(token.at)}`}
          </button>
        ))}
      </fieldset>
      <Magnifier width={width} height={height} most={Math.max(columns, rows) / FEWEST_HEXES}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the column and row below serve the keyboard */}
        <svg
          role="img"
          aria-label="The map"
          viewBox={`${-2 * HEX} ${-1.6 * HEX} ${width} ${height}`}
          onClick={click}
        >
          <Textures />
          <Grid columns={columns} rows={rows} />
          {overlays.map((overlay, index) => (
            <Region key={index} {...{ overlay, columns, rows }} livery={livery([], null)} />
          ))}
          {held?.at && <path class="held-hex" d={tiles([held.at], 1.3)} />}
          {tokens.map((token) => {
            if (!token.at) return null;
            const { x, y } = centre(token.at);
            const transform = `translate(${x} ${y}) rotate(${60 * token.facing})`;
            return (
              <g key={keyOf(token)} transform={transform} style={paint(token)}>
                <title>{token.label}</title>
                {token.art ? <Artwork art={token.art} /> : <circle class="hull" r={20} />}
              </g>
            );
          })}
        </svg>
      </Magnifier>
      {held ? (
        <div class="palette">
          <b>{held.label}</b>
          {["Column", "Row"].map((label, axis) => (
            <div key={label} class="palette">
              {label}
              <Stepper
                label={label}
                value={typed[axis] ?? 1}
                least={1}
                most={axis ? rows : columns}
                onChange={(value) => setTyped(typed.with(axis, value ?? 1) as Spot)}
              />
            </div>
          ))}
          <Act label="Place it there" onClick={() => place(typed)} />
          {held.turns.length > 0 && <Act label="Turn left" onClick={() => turn(-1)} />}
          {held.turns.length > 0 && <Act label="Turn right" onClick={() => turn(1)} />}
          {held.at && <Act label="Take it off" onClick={lift} />}
          {held.radius && <NumberInput {...held.radius} />}
        </div>
      ) : (
        <p class="hint">
          Pick something above, then click a hex. A ship that you leave off the map goes where its
          side's placement puts it.
        </p>
      )}
    </div>
  );
}

function Act({ label, onClick }: { label: string; onClick: () => void }) {
  const busy = useDraft().settling.value;
  return (
    <button type="button" class="chip" aria-disabled={busy} onClick={onClick}>
      {label}
    </button>
  );
}
