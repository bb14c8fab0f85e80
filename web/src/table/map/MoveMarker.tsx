import { counted } from "../../ui/words";
import type { Ending } from "../question/endings";
import type { Plot } from "../question/plot";
import { type Facing, FacingRing } from "./FacingRing";
import { Pin } from "./Pin";

const WARNING_SIGNS = { sure: "", gamble: "?", danger: "!" };

/** The cost of the move in view and, once its hex is picked, the facings in which it may end. */
export function MoveMarker({ plot }: { plot: Plot }) {
  const [previewed, aimed] = [plot.previewed.value, plot.aimed.value];
  if (!previewed) return null;
  const facing = (ending: Ending): Facing => ({
    facing: ending.facing,
    risk: ending.risk,
    caption: `${ending.cost}${WARNING_SIGNS[ending.risk]}`,
    description: `${counted(ending.cost, "point")}. ${ending.note}`,
    current: ending === aimed,
    preview: () => plot.aim(ending),
    commit: () => plot.commit(ending),
  });
  return (
    <Pin at={previewed.at}>
      {aimed && <FacingRing facings={plot.endingsAt(aimed.at).map(facing)} />}
      <div class={aimed ? "tip clear-of-ring" : "tip beside"}>
        <b>
          {previewed.cost} of {plot.plan.value.points} points
        </b>
        {previewed.risk === "sure" ? <p>{previewed.note}</p> : <em>{previewed.note}</em>}
      </div>
    </Pin>
  );
}
