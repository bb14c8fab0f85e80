import "./lab.css";
import { links } from "../routes";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { SkippedPacks } from "../ui/SkippedPacks";
import { useFetched } from "../ui/useFetched";
import { lab } from "./api";
import { AuditForm } from "./forms/AuditForm";
import { PriceForm } from "./forms/PriceForm";
import { SimForm } from "./forms/SimForm";
import { SweepForm } from "./forms/SweepForm";
import { PastRuns } from "./PastRuns";
import { RunPage } from "./RunPage";

const QUESTIONS = [
  {
    study: "sim",
    words: "Who wins?",
    about: "Play a scenario many times, and see who wins and how.",
    Form: SimForm,
  },
  {
    study: "price",
    words: "What is it worth?",
    about: "Find the fair price of a ship, weapon or perk, beside its listed cost.",
    Form: PriceForm,
  },
  {
    study: "sweep",
    words: "What if a number changed?",
    about: "Try a few values of it on the same dice, and see the odds move.",
    Form: SweepForm,
  },
  {
    study: "audit",
    words: "Audit a pack",
    about: "Pit its ships against each other at equal points, and weigh its weapons.",
    Form: AuditForm,
  },
] as const;

const questionOf = (id: string) => QUESTIONS.find(({ study }) => study === id);

/** `id` is a question's, or a run's. */
export function LabPage({ id }: { id: string }) {
  return id.startsWith("run-") ? <RunPage key={id} id={id} /> : <Questions id={id} />;
}

function Questions({ id }: { id: string }) {
  const { value: menu, error, refresh } = useFetched(lab.menu, []);
  if (!menu) return <Pending error={error} />;
  const open = questionOf(id) ?? QUESTIONS[0];
  return (
    <main class="page lab">
      <PageHeading title="The lab" />
      <SkippedPacks warnings={menu.warnings} onLook={refresh} />
      <p class="hint">
        Bots play your question out under the real rules. Every answer says how sure it is, and
        holds for the way that those bots play.
      </p>
      <nav class="lab-questions" aria-label="Questions">
        {QUESTIONS.map(({ study, words, about }) => (
          <a key={study} class="plate" href={links.lab(study)} aria-current={study === open.study}>
            <b>{words}</b>
            <span class="hint">{about}</span>
          </a>
        ))}
      </nav>
      <open.Form menu={menu} />
      <PastRuns asked={(study) => questionOf(study)?.words ?? "Is it fair?"} />
    </main>
  );
}
