import { painted } from "../../ui/livery";
import type { Effect } from "../playback/stage";
import { useTable } from "../table";
import { bearing, gap, HEX } from "./hexes";

const MISSILE_SWERVES = [-1.5, -0.7, 0.2, 0.9, 1.6];
const SPARKS = Array.from({ length: 14 }, (_, spark) => ({
  degrees: spark * 137.5,
  length: 70 + ((spark * 53) % 60),
}));

export function Effects() {
  const table = useTable();
  return (
    <g>
      <defs>
        <radialGradient id="fire">
          <stop offset="0" stop-color="#fff" />
          <stop offset="0.3" stop-color="#ffe08a" />
          <stop offset="0.65" stop-color="#ff6a2b" stop-opacity="0.7" />
          <stop offset="1" stop-color="#ff3d2b" stop-opacity="0" />
        </radialGradient>
      </defs>
      {table.stage.effects.value.map((effect) => {
        const Drawing = DRAWINGS[effect.kind];
        return (
          <g
            key={effect.id}
            class={`effect ${effect.kind}`}
            style={painted(table.livery(effect.side))}
          >
            <Drawing {...effect} />
          </g>
        );
      })}
    </g>
  );
}

/** Lays the x axis along the line of fire. A miss goes wide and flies on past. */
function aimed({ from, to, hit }: Effect) {
  const range = Math.max(gap(from, to), 1);
  const wide = hit ? 0 : bearing({ x: 0, y: 0 }, { x: range, y: 0.7 * HEX });
  const transform = `translate(${from.x} ${from.y}) rotate(${bearing(from, to) + wide})`;
  return { transform, length: hit ? range : range + 2.5 * HEX };
}

function Shot(effect: Effect) {
  const { transform, length } = aimed(effect);
  return (
    <g transform={transform}>
      <path class="ray ray-glow" d={`M40 0H${length}`} pathLength={1} />
      <path class="ray" d={`M40 0H${length}`} pathLength={1} />
      {effect.hit && <circle class="fireball" cx={length} r={60} />}
    </g>
  );
}

function Salvo(effect: Effect) {
  const { transform, length } = aimed(effect);
  return (
    <g transform={transform}>
      {MISSILE_SWERVES.map((swerve, index) => (
        <path
          key={swerve}
          class="missile"
          style={{ "--lag": index }}
          d={`M0 0Q${length / 2} ${swerve * HEX} ${length} 0`}
          pathLength={1}
        />
      ))}
      {effect.hit && <circle class="fireball" cx={length} r={75} />}
    </g>
  );
}

function Blast({ to, hit: destroyed }: Effect) {
  return (
    <g transform={`translate(${to.x} ${to.y}) scale(${destroyed ? 1.6 : 0.8})`}>
      <circle class="fireball" r={100} />
      {destroyed && <circle class="shockwave" r={150} />}
      {SPARKS.map(({ degrees, length }) => (
        <path
          key={degrees}
          class="spark"
          d={`M10 0h${length}`}
          transform={`rotate(${degrees})`}
          pathLength={1}
        />
      ))}
    </g>
  );
}

/** A flash where the ship was, another where it arrives, and a streak between. */
function Jump({ from, to }: Effect) {
  return (
    <>
      <path class="ray ray-glow" d={`M${from.x} ${from.y} ${to.x} ${to.y}`} pathLength={1} />
      {[from, to].map(({ x, y }, index) => (
        <g key={index} transform={`translate(${x} ${y})`} style={{ "--lag": 2 * index }}>
          <circle class="ripple" r={110} />
          <path class="flare" d="M0-150Q8-8 150 0 8 8 0 150-8 8-150 0-8-8 0-150z" />
        </g>
      ))}
    </>
  );
}

/** Rings that spread from a ship, as far as its target if it has one. */
function Pulse({ from, to }: Effect) {
  const radius = gap(from, to) || 4 * HEX;
  return (
    <g transform={`translate(${from.x} ${from.y})`}>
      {[0, 1, 2].map((lag) => (
        <circle key={lag} class="ripple" r={radius} style={{ "--lag": lag }} />
      ))}
    </g>
  );
}

function Caption({ to, text }: Effect) {
  return (
    <g transform={`translate(${to.x} ${to.y})`}>
      <g class="unzoomed">
        <text y={-20}>{text}</text>
      </g>
    </g>
  );
}

const DRAWINGS = {
  shot: Shot,
  salvo: Salvo,
  blast: Blast,
  jump: Jump,
  pulse: Pulse,
  caption: Caption,
};
