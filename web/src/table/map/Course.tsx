import { useMemo } from "preact/hooks";
import type { Piece, Pose } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { painted } from "../../ui/livery";
import { placed } from "../playback/flight";
import type { Plot } from "../question/plot";
import type { Question } from "../question/question";
import { useTable } from "../table";
import { levelMark } from "./Altitude";
import { centre, tiles } from "./hexes";
import { Figure } from "./Pieces";

/** Every hex in which the move may end, tinted and signed by the safest way to end there. */
export function Reach({ plot }: { plot: Plot }) {
  const endings = plot.endings.value;
  const areas = useMemo(() => {
    const safest = [...endings.values()].map(([first]) => first);
    return [...grouped(safest, ({ risk }) => risk)].map(([risk, alike]) => {
      const hexes = alike.map(({ at }) => at);
      return (
        <g key={risk}>
          <path class={risk} d={tiles(hexes, 0.9)} />
          {risk !== "sure" && <path class="signs" fill={`url(#${risk})`} d={tiles(hexes)} />}
        </g>
      );
    });
  }, [endings]);
  return <g class={plot.aimed.value ? "reachable dimmed" : "reachable"}>{areas}</g>;
}

/** The path that is being plotted. */
export function CourseLine({ question, plot }: { question: Question; plot: Plot }) {
  const ship = useTable().piece(question.ask.unit);
  const { altitude, warning } = plot.plan.value;
  const risk = plot.previewed.value?.risk ?? (warning ? "gamble" : "sure");
  return ship ? (
    <Trail ship={ship} trail={plot.trail.value} altitude={altitude} tone={risk} />
  ) : null;
}

interface TrailProps {
  ship: Piece;
  trail: Pose[];
  altitude: number | null;
  tone: string;
}

/** A path, with a ghost of the ship at its end. */
export function Trail({ ship, trail, altitude, tone }: TrailProps) {
  const table = useTable();
  const end = trail.at(-1);
  if (!end) return null;
  const { x, y, degrees } = placed(end);
  const points = [ship.at, ...trail.map(([at]) => at)].map(centre);
  const line = `M${points.map(({ x, y }) => `${x} ${y}`)}`;
  return (
    <g class={`course-line ${tone}`} style={painted(table.livery(ship.side))}>
      <path class="course-glow" d={line} />
      <path class="course-path" d={line} />
      <path class="course-end" d={tiles([end[0]])} />
      <g class="ghost" transform={`translate(${x} ${y})`}>
        <g class="swell">
          <Figure piece={ship} degrees={degrees} />
        </g>
        {altitude !== null && (
          <text class="count level unzoomed" y={4}>
            {levelMark(altitude)}
          </text>
        )}
      </g>
    </g>
  );
}
