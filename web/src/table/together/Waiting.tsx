import { PERSON } from "../../server/api";
import { capitalised, listed } from "../../ui/words";
import type { Question } from "../question/question";
import { useTable } from "../table";
import { mayStandInFor, standIn } from "./StandIn";
import { awaitedPeople } from "./turns";

const USUAL_STAND_IN = "cadet";

/** Says which of the people who are being waited for are not here, and offers a way on. */
export function Absentees() {
  const table = useTable();
  const absent = awaitedPeople(table).filter(({ is_here }) => !is_here);
  if (!absent.length) return null;
  return (
    <div class="question-body absentees">
      <p class="hint">
        {subject(absent.map(({ id }) => table.people.name(id)))} not here. The battle is saved, and
        will wait as long as it takes.
      </p>
      {absent
        .filter((person) => mayStandInFor(table, person))
        .map((person) => (
          <button
            key={person.id}
            type="button"
            class="button"
            onClick={() => standIn(table, person, USUAL_STAND_IN)}
          >
            Let the {USUAL_STAND_IN} stand in for {person.name}
          </button>
        ))}
    </div>
  );
}

export function ImBack() {
  const table = useTable();
  const me = table.people.me.value;
  if (!me?.stand_in || table.latest.outcome) return null;
  return (
    <div class="stood-in" role="status">
      <p>The {me.stand_in} is playing for you.</p>
      <button type="button" class="button primary" onClick={() => standIn(table, me, PERSON)}>
        I'm back
      </button>
    </div>
  );
}

function subject(names: string[]): string {
  return `${capitalised(listed(names))} ${names[1] ? "are" : "is"}`;
}

/** Tells a player that her team-mates have the same question before them. */
export function AlsoAsked({ question: { ask, pass } }: { question: Question }) {
  const { latest, people } = useTable();
  const names = latest.also_asked.map((id) => people.name(id));
  if (!names.length) return null;
  const eachForHerOwn = pass && !ask.unit;
  return (
    <p class="hint also-asked">
      {eachForHerOwn
        ? `${subject(names)} choosing too.`
        : `${listed(["You", ...names], "or")}: whoever answers first takes it.`}
    </p>
  );
}
