import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Track } from "../server/wire";
import { Marks } from "../table/panels/SheetBlock";
import { useMat } from "./mat";

const ACROSS = 8; // as in sheets.css
const ROWS_AT_FIRST = 4;

/** One track at a time: the most damaged, and then whichever was last marked. */
export function Tracks({ ship, tracks }: { ship: string; tracks: Track[] }) {
  const crossed = tracks.map((track) => track.crossed);
  const [open, setOpen] = useState(crossed.indexOf(Math.max(...crossed)));
  const before = useRef(crossed);
  useLayoutEffect(() => {
    const marked = crossed.findIndex((count, index) => count !== before.current[index]);
    if (marked >= 0) setOpen(marked);
    before.current = crossed;
  }, crossed);
  const track = tracks[open];
  return (
    <section class="mat-tracks" aria-label="Damage">
      {tracks.length > 1 && (
        <div class="mat-sides">
          {tracks.map(({ label, marks, crossed }, index) => (
            <button
              key={index}
              type="button"
              class="button"
              aria-pressed={index === open}
              onClick={() => setOpen(index)}
            >
              {label}
              <small>{marks.length - crossed} left</small>
            </button>
          ))}
        </div>
      )}
      {track && <Boxes key={open} ship={ship} number={open} {...track} />}
    </section>
  );
}

function Boxes({ ship, number, marks, crossed, legend }: Track & { ship: string; number: number }) {
  const mat = useMat();
  const [whole, setWhole] = useState(false);
  // A long track shows the rows round its last crossed box.
  const rows = Math.ceil(marks.length / ACROSS);
  const firstRow = Math.max(0, Math.min(Math.ceil(crossed / ACROSS) - 2, rows - ROWS_AT_FIRST));
  const first = whole ? 0 : firstRow * ACROSS;
  const shown = whole ? marks : marks.slice(first, first + ROWS_AT_FIRST * ACROSS);
  return (
    <>
      <ol class="mat-boxes">
        {shown.map((mark, index) => {
          const box = first + index;
          const gone = box < crossed;
          return (
            <li key={box}>
              <button
                type="button"
                aria-pressed={gone}
                onClick={() =>
                  mat.send({ do: "mark", ship, track: number, crossed: gone ? box : box + 1 })
                }
              >
                {!gone && <small>{box + 1 - crossed}</small>}
                {mark}
                <span class="spoken">
                  {[`Box ${box + 1}`, legend[mark]].filter(Boolean).join(": ")}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <div class="mat-track-notes">
        <details>
          <summary>
            {marks.length - crossed} of {marks.length} boxes left. Key
          </summary>
          <p>Tap a box to cross off as far as it, or a crossed one to put it back.</p>
          <Marks meanings={Object.entries(legend)} />
        </details>
        {rows > ROWS_AT_FIRST && (
          <button type="button" class="button" onClick={() => setWhole(!whole)}>
            {whole ? "Show less" : "Show all"}
          </button>
        )}
      </div>
    </>
  );
}
