import { finishedLessons } from "../coach/finished";
import { links } from "../routes";
import type { Home, Offered } from "../server/wire";
import { defaultPlayers, launch } from "../setup/launch";
import { Icon } from "../ui/Icon";
import { livery, painted } from "../ui/livery";
import { Silhouette } from "../ui/Silhouette";

/** Whoever has finished this many battles of any kind is no newcomer. */
const OLD_HAND = 3;

/** The guided battles: cards for a newcomer, and one line for anyone else. */
export function Lessons({ home }: { home: Home }) {
  const lessons = home.scenarios.filter(({ scenario }) => scenario.lesson);
  const ended = home.battles.filter(({ outcome }) => outcome).map(({ name }) => name);
  const finished = [...finishedLessons(), ...ended];
  const isDone = ({ scenario }: Offered) => finished.includes(scenario.name);
  const next = lessons.find((lesson) => !isDone(lesson));
  if (!lessons.length) return null;

  if (!next || ended.length >= OLD_HAND) {
    return (
      <section class="lessons modest" aria-label="Learn to play">
        <h2 class="eyebrow">Guided battles</h2>
        {lessons.map((lesson) => (
          <button key={lesson.id} type="button" class="chip" onClick={() => start(home, lesson)}>
            {isDone(lesson) && "✓ "}
            {lesson.scenario.name} · {gameOf(home, lesson)}
          </button>
        ))}
      </section>
    );
  }
  return (
    <section class="lessons" aria-label="Learn to play">
      <header>
        <h2>New here?</h2>
        <p class="hint">Starhex plays two games. A coach teaches you either in five minutes.</p>
      </header>
      {lessons.map((lesson) => (
        <Lesson
          key={lesson.id}
          {...{ home, lesson }}
          done={isDone(lesson)}
          next={lesson === next}
        />
      ))}
    </section>
  );
}

interface Props {
  home: Home;
  lesson: Offered;
  done: boolean;
  /** The one that she should take first. */
  next: boolean;
}

function Lesson({ home, lesson, done, next }: Props) {
  const { name, briefing, sides } = lesson.scenario;
  const { forces, hulls } = lesson.muster;
  const flagship = hulls.find(({ id }) => id === forces[0]?.ships[0]?.hull);
  const begun = !done && home.battles.find((battle) => battle.name === name && !battle.outcome);
  const look = next ? "button primary" : "button";
  return (
    <article
      class="lesson plate"
      aria-label={name}
      style={painted(livery(sides, sides[0]?.id ?? null))}
    >
      <Silhouette art={flagship?.art} />
      <div>
        <p class="eyebrow">
          {gameOf(home, lesson)} {done && "· ✓ Done"}
        </p>
        <h3>{name}</h3>
        <p>{briefing}</p>
      </div>
      {begun ? (
        <a class={look} href={links.battle(begun.id)}>
          <Icon name="play" /> Carry on
        </a>
      ) : (
        <button type="button" class={look} onClick={() => start(home, lesson)}>
          <Icon name="play" /> {done ? "Take it again" : "Start the lesson"}
        </button>
      )}
    </article>
  );
}

function start({ bots }: Home, lesson: Offered) {
  return launch(lesson.scenario, defaultPlayers(lesson, bots));
}

function gameOf({ games }: Home, { scenario }: Offered) {
  return games.find(({ id }) => id === scenario.game)?.name;
}
