import type { Offer, Plan, Pose } from "../../server/wire";
import { classes } from "../../ui/classes";
import { Switch } from "../../ui/Switch";
import { height } from "../../ui/words";
import { COMPASS, hexName } from "../map/hexes";
import type { Plot } from "./plot";
import { ARROWS, LEVELS, numberedSteps, PAUSE, REVERSE, withId } from "./steps";

/** What the plotted course costs, and the controls that steer it. */
export function Helm({ plot }: { plot: Plot }) {
  return (
    <>
      {/* First, where nothing that comes and goes can shift them under a finger. */}
      {!plot.aimed.value && <Arrows plot={plot} />}
      {plot.plan.value.altitude !== null && <Levels plot={plot} />}
      <Course plot={plot} />
      {plot.aimed.value && <p class="hint">Now pick a facing from the ring, or another hex.</p>}
      {withId(PAUSE)(plot.prospect.value?.steps ?? []) && (
        <Switch
          label="Pause there to act, then move on"
          on={plot.pausing.value}
          onToggle={() => plot.togglePause()}
        />
      )}
      <Outlook plot={plot} />
      {!plot.aimed.value && <OtherSteps plot={plot} />}
    </>
  );
}

export function HelmButtons({ plot }: { plot: Plot }) {
  const [underWay, { finish, cost }] = [plot.underWay.value, plot.plan.value];
  const perilous = plot.perilous.value;
  const stay = cost ? "Stop here" : "Hold position";
  return (
    <>
      {underWay && (
        <button type="button" class="button" onClick={() => plot.cancel()}>
          Cancel <kbd>Esc</kbd>
        </button>
      )}
      {plot.steered.value.length > 0 && (
        <button type="button" class="button" onClick={() => plot.stepBack()}>
          Step back
        </button>
      )}
      <button
        type="button"
        class={classes("button", { primary: underWay, perilous })}
        disabled={!plot.aimed.value && !finish}
        onClick={() => plot.commit()}
      >
        {underWay ? "Make this move" : stay} {!perilous && <kbd>Enter</kbd>}
      </button>
    </>
  );
}

export function destination([at, facing]: Pose, { altitude }: Plan): string {
  const level = altitude === null ? "" : `, ${height(altitude)}`;
  return `To ${hexName(at)}, facing ${COMPASS[facing]}${level}`;
}

function Course({ plot }: { plot: Plot }) {
  const [plan, ending] = [plot.plan.value, plot.previewed.value];
  const cost = ending?.cost ?? plan.cost;
  const note = ending ? ending.note : plan.warning;
  const reminders = (ending ? plot.prospect.value : plan)?.reminders ?? [];
  const end = plot.trail.value.at(-1);
  return (
    <div class="course" aria-live="polite" aria-atomic="true">
      <p>
        <span>
          {end && (plot.underWay.value || ending)
            ? destination(end, plan)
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
      {reminders.map((reminder) => (
        <p key={reminder} class="hint">
          {reminder}
        </p>
      ))}
    </div>
  );
}

function Arrows({ plot }: { plot: Plot }) {
  const { steps } = plot.plan.value;
  const take = (step: string) => plot.steer(withId(step));
  const reverse = withId(REVERSE)(steps);
  return (
    <fieldset class="steering arrows" aria-label="Steer step by step">
      {ARROWS.map(({ step, glyph, label }) => {
        const offer = withId(step)(steps);
        return <Step key={step} {...{ offer, glyph, take }} label={offer?.label ?? label} />;
      })}
      {reverse && <Step take={take} offer={reverse} glyph="↓" label={reverse.label} />}
    </fieldset>
  );
}

function OtherSteps({ plot }: { plot: Plot }) {
  const others = numberedSteps(plot.plan.value.steps);
  const take = (step: string) => plot.steer(withId(step));
  if (!others.length) return null;
  return (
    <fieldset class="steering" aria-label="Other steps">
      {others.map((offer, index) => (
        <Step key={offer.id} take={take} offer={offer} glyph={`${index + 1}`} label={offer.label} />
      ))}
    </fieldset>
  );
}

function Levels({ plot }: { plot: Plot }) {
  const take = (step: string) => plot.changeLevel(step);
  return (
    <fieldset class="steering" aria-label="Change level">
      {LEVELS.map(({ step, glyph, label }) => {
        const offer = withId(step)(plot.plan.value.steps);
        return <Step key={step} {...{ offer, glyph, take }} label={offer?.label ?? label} />;
      })}
    </fieldset>
  );
}

interface StepProps {
  offer?: Offer;
  glyph: string;
  label: string;
  take(step: string): void;
}

function Step({ offer, glyph, label, take }: StepProps) {
  const [name, cost] = label.split(/ (?=\([^(]*$)/);
  return (
    <button type="button" class="step" disabled={!offer} onClick={() => offer && take(offer.id)}>
      <kbd>{glyph}</kbd> {name} {cost && <span class="step-cost">{cost}</span>}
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
