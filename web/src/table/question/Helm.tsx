import type { Offer } from "../../server/wire";
import { Switch } from "../../ui/Switch";
import { COMPASS, hexName } from "../map/hexes";
import type { Plot } from "./plot";
import { ARROWS, numberedSteps, PAUSE, REVERSE, withId } from "./steps";

/** What the plotted course costs, and the controls that steer it. */
export function Helm({ plot }: { plot: Plot }) {
  return (
    <>
      <Course plot={plot} />
      {!plot.aimed.value && <Steering plot={plot} />}
      {withId(PAUSE)(plot.prospect.value?.steps ?? []) && (
        <Switch
          label="Pause there to act, then move on"
          on={plot.pausing.value}
          onToggle={() => plot.togglePause()}
        />
      )}
      <Outlook plot={plot} />
      {plot.aimed.value && <p class="hint">Now pick a facing from the ring, or another hex.</p>}
    </>
  );
}

export function HelmButtons({ plot }: { plot: Plot }) {
  const [underWay, { finish, cost }] = [plot.underWay.value, plot.plan.value];
  const stay = cost ? "Stop here" : "Hold position";
  return (
    <>
      {underWay && (
        <button type="button" class="button" onClick={() => plot.cancel()}>
          Cancel <kbd>Esc</kbd>
        </button>
      )}
      <button
        type="button"
        class={underWay ? "button primary" : "button"}
        disabled={!plot.aimed.value && !finish}
        onClick={() => plot.commit()}
      >
        {underWay ? "Make this move" : stay} <kbd>Enter</kbd>
      </button>
    </>
  );
}

function Course({ plot }: { plot: Plot }) {
  const [plan, ending] = [plot.plan.value, plot.previewed.value];
  const cost = ending?.cost ?? plan.cost;
  const note = ending ? ending.note : plan.warning;
  const end = plot.trail.value.at(-1);
  return (
    <div class="course">
      <p>
        <span>
          {end && (plot.underWay.value || ending)
            ? `To ${hexName(end[0])}, facing ${COMPASS[end[1]]}`
            : "Pick a lit hex, or steer."}
        </span>
        <b>
          {cost} of {plan.points} points
        </b>
      </p>
      <span class="gauge">
        <span style={{ width: `${Math.min(100, (100 * cost) / (plan.points || 1))}%` }} />
      </span>
      {note && <p class={ending?.risk === "sure" ? "hint" : "warning"}>{note}</p>}
    </div>
  );
}

function Steering({ plot }: { plot: Plot }) {
  const { steps } = plot.plan.value;
  const reverse = withId(REVERSE)(steps);
  return (
    <fieldset class="steering" aria-label="Steer step by step">
      {ARROWS.map(({ step, glyph, label }) => (
        <Step key={step} plot={plot} offer={withId(step)(steps)} glyph={glyph} label={label} />
      ))}
      {reverse && <Step plot={plot} offer={reverse} glyph="↓" label={reverse.label} />}
      {numberedSteps(steps).map((offer, index) => (
        <Step key={offer.id} plot={plot} offer={offer} glyph={`${index + 1}`} label={offer.label} />
      ))}
      {plot.steered.value.length > 0 && (
        <button type="button" class="step" onClick={() => plot.stepBack()}>
          <kbd>⌫</kbd> Step back
        </button>
      )}
    </fieldset>
  );
}

interface StepProps {
  plot: Plot;
  offer?: Offer;
  glyph: string;
  label: string;
}

function Step({ plot, offer, glyph, label }: StepProps) {
  const take = () => offer && plot.steer(withId(offer.id));
  return (
    <button type="button" class="step" disabled={!offer} onClick={take}>
      <kbd>{glyph}</kbd> {label}
      {offer?.preview && <small>{offer.preview.summary}</small>}
    </button>
  );
}

function Outlook({ plot }: { plot: Plot }) {
  const shots = plot.prospect.value?.outlook;
  if (!shots) return null;
  return (
    <div class="outlook">
      <h3>{shots.length ? "Shots from there" : "No shot from there"}</h3>
      <ul>
        {shots.map((shot, index) => (
          <li key={index}>{shot}</li>
        ))}
      </ul>
    </div>
  );
}
