import "./coach.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { RuleLink } from "../rules/RuleLink";
import type { Advice, Topic } from "../server/wire";
import { Pin } from "../table/map/Pin";
import { useTable } from "../table/table";
import { useShortcut } from "../ui/useShortcut";
import { listed } from "../ui/words";
import type { Coach } from "./coach";

/** The map, with the coach in a strip of its own underneath, where it can cover nothing. */
export function Coached({ coach, children }: { coach: Coach; children: ComponentChildren }) {
  useLayoutEffect(() => coach.attend(), [coach]);
  return (
    <div class="coached-map">
      {!coach.isAway.value && <Rings pieces={coach.card.value?.pieces ?? []} />}
      {children}
      <CoachPanel coach={coach} />
    </div>
  );
}

function Rings({ pieces }: { pieces: string[] }) {
  const table = useTable();
  const onTheMap = pieces.flatMap((id) => table.piece(id) ?? []);
  return (
    <div class="coach-rings">
      {onTheMap.map(({ id, at }) => (
        <Pin key={id} at={at}>
          <i />
        </Pin>
      ))}
    </div>
  );
}

function CoachPanel({ coach }: { coach: Coach }) {
  const table = useTable();
  const [card, isAway] = [coach.card.value, coach.isAway.value];
  const topics = coach.checklist.value;
  const toggle = () => {
    coach.isAway.value = !isAway;
  };
  return (
    <section
      class={`coach ${isAway ? "away" : ""} ${table.outcome.value ? "over" : ""}`}
      aria-label="Coach"
    >
      <header>
        <h2 class="eyebrow">Coach{topics.length > 0 && ` · ${progress(topics)}`}</h2>
        <Topics topics={topics} current={isAway ? undefined : card?.topic} />
        <button type="button" class="coach-toggle" aria-expanded={!isAway} onClick={toggle}>
          {isAway ? "Show" : "Hide"}
        </button>
      </header>
      <div class="coach-card" hidden={isAway}>
        <div class="coach-words" aria-live="polite" aria-atomic="true">
          {card ? <Words key={card.card} {...card} /> : <Meanwhile topics={topics} />}
        </div>
        {card && <Buttons coach={coach} card={card} />}
      </div>
    </section>
  );
}

function progress(topics: Topic[]): string {
  const met = topics.filter(({ is_met }) => is_met).length;
  return met < topics.length ? `${met} of ${topics.length}` : "all done";
}

export function Topics({ topics, current }: { topics: Topic[]; current?: string }) {
  return (
    <ul class="topics" aria-label="Topics">
      {topics.map(({ name, is_met }) => (
        <li key={name} class={is_met ? "met" : ""} aria-current={name === current}>
          <span role="img" aria-label={is_met ? "Done:" : "To come:"}>
            {is_met && "✓"}
          </span>
          <b>{name}</b>
        </li>
      ))}
    </ul>
  );
}

function Words({ topic, quote, text, rule }: Advice) {
  return (
    <>
      {quote && <q>{quote}</q>}
      <p>
        {topic && <b>{topic}. </b>}
        {text} <RuleLink id={rule} />
      </p>
    </>
  );
}

function Meanwhile({ topics }: { topics: Topic[] }) {
  const table = useTable();
  const left = topics.filter(({ is_met }) => !is_met).map(({ name }) => name.toLowerCase());
  if (table.outcome.value) return <p>The lesson is over.</p>;
  if (!table.question.value)
    return (
      <p class="quiet" aria-hidden="true">
        Watch the map…
      </p>
    );
  return (
    <p>
      {left.length ? `Play on. Still to come: ${listed(left)}.` : "Now finish the battle."} If you
      are unsure, ask for a hint.
    </p>
  );
}

function Buttons({ coach, card }: { coach: Coach; card: Advice }) {
  const table = useTable();
  const ship = card.quote ? table.piece(card.pieces[0] ?? null) : undefined;
  // Advice is ticked off by following it, but she may want the card that waits behind it.
  const isSkippable = coach.unread.value.slice(1).some(({ options }) => options.length > 0);
  const goOn = () => {
    coach.goOn(card);
    table.browsing.value = false; // on a phone, a sheet may have taken the question's place
  };
  const mayGoOn = card.is_news || isSkippable;
  useShortcut("n", mayGoOn && !coach.isAway.value ? goOn : null);
  return (
    <div class="coach-buttons">
      {mayGoOn && (
        <button type="button" class={card.is_news ? "button primary" : "button"} onClick={goOn}>
          {card.is_news ? "Next" : "Later"} <kbd>N</kbd>
        </button>
      )}
      {ship && (
        <button type="button" class="button" onClick={() => table.select(ship.id)}>
          See sheet
        </button>
      )}
    </div>
  );
}
