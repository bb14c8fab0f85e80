import { COMPASS, hexName } from "../map/hexes";
import { ARROWS, numberedSteps, withId } from "./keys";
import { OfferList } from "./Offers";
import type { Plot } from "./plot";
import type { Question } from "./question";

/** The panel for a move: what the plotted course costs, and the controls that steer it. */
export function Helm({ question, plot }: { question: Question; plot: Plot }) {
  const aimed = plot.aimed.value;
  const underWay = aimed !== null || plot.steered.value.length > 0;
  return (
    <>
      <div class="question-body">
        <Course plot={plot} />
        {!aimed && <Steering plot={plot} />}
        <Outlook plot={plot} />
        {aimed && <p class="hint">Now pick a facing from the ring, or another hex.</p>}
        <OfferList question={question} offers={question.listed} />
      </div>
      <footer>
        {underWay && (
          <button type="button" class="button" onClick={() => plot.cancel()}>
            Cancel <kbd>Esc</kbd>
          </button>
        )}
        <button
          type="button"
          class={underWay ? "button primary" : "button"}
          disabled={!aimed && !plot.plan.value.finish}
          onClick={() => plot.commit()}
        >
          {underWay ? "Make this move" : "Hold position"} <kbd>Enter</kbd>
        </button>
      </footer>
    </>
  );
}

function Course({ plot }: { plot: Plot }) {
  const [plan, ending] = [plot.plan.value, plot.previewed.value];
  const cost = ending?.cost ?? plan.cost;
  const warning = ending ? ending.note : plan.warning;
  const end = plot.trail.value.at(-1);
  return (
    <div class="course">
      <p>
        <span>
          {end && (cost || ending)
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
      {warning && <p class="warning">{warning}</p>}
    </div>
  );
}

function Steering({ plot }: { plot: Plot }) {
  const { steps } = plot.plan.value;
  return (
    <fieldset class="steering" aria-label="Steer step by step">
      {ARROWS.map(({ step, glyph, label }) => {
        const offer = withId(step)(steps);
        return (
          <button
            key={step}
            type="button"
            class="step"
            disabled={!offer}
            onClick={() => plot.steer(withId(step))}
          >
            <kbd>{glyph}</kbd> {label}
            {offer?.preview && <small>{offer.preview.summary}</small>}
          </button>
        );
      })}
      {numberedSteps(steps).map(({ id, label, preview }, index) => (
        <button key={id} type="button" class="step" onClick={() => plot.steer(withId(id))}>
          <kbd>{index + 1}</kbd> {label}
          {preview && <small>{preview.summary}</small>}
        </button>
      ))}
      {plot.steered.value.length > 0 && (
        <button type="button" class="step" onClick={() => plot.back()}>
          <kbd>⌫</kbd> Step back
        </button>
      )}
    </fieldset>
  );
}

function Outlook({ plot }: { plot: Plot }) {
  const shots = plot.prospect.value?.outlook;
  if (!shots) return null;
  return (
    <div class="outlook">
      <h3>{shots.length ? "Shots from there" : "No shot from there"}</h3>
      <ul>
        {shots.map((shot) => (
          <li key={shot}>{shot}</li>
        ))}
      </ul>
    </div>
  );
}
