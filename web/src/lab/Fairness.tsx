import "./lab.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { links } from "../routes";
import type { Work } from "../server/wire";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { useFetched } from "../ui/useFetched";
import { usePolled } from "../ui/usePolled";
import { Answers } from "./Answers";
import { isLive, lab } from "./api";
import { Progress } from "./Progress";

/** The designer's question to the lab, about the design as it stands. */
export function Fairness({ work, isSound }: { work: Work; isSound: boolean }) {
  const { game, shelf } = work;
  const { value: canJudge } = useFetched(() => lab.judges(game, shelf), [game, shelf]);
  const [asked, setAsked] = useState<{ job: string; design: string }>();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const panel = useRef<HTMLElement>(null);
  // On a narrow screen the button floats, and its answer is below the form.
  useEffect(() => {
    if (busy) panel.current?.scrollIntoView({ block: "nearest" });
  }, [busy]);
  if (!canJudge) return null;

  const design = JSON.stringify(work.table);
  const ask = async () => {
    if (busy) return;
    setBusy(true);
    setError("");
    await lab.start({ study: "fair", work }).then(
      ({ id }) => setAsked({ job: id, design }),
      ({ message }: Error) => setError(message),
    );
    setBusy(false);
  };
  return (
    <section ref={panel} class="plate report fairness" aria-label="Is it fair?">
      <button type="button" class="button" disabled={!isSound} onClick={ask}>
        <Icon name="flask" /> Is it fair?
      </button>
      {busy && <p class="hint">Setting up the games…</p>}
      {error && (
        <p class="warning" role="alert">
          {error}
        </p>
      )}
      {asked && asked.design !== design && (
        <p class="warning">The design has changed since this answer. Ask again to judge it now.</p>
      )}
      {asked && <Judgement key={asked.job} id={asked.job} />}
    </section>
  );
}

function Judgement({ id }: { id: string }) {
  const { value, error, refresh } = usePolled(
    () => lab.look(id),
    ({ job }) => isLive(job),
  );
  const trouble = error || value?.job.error;
  return (
    <>
      {value && <Progress job={value.job} />}
      {trouble && <p class="warning">{trouble}</p>}
      {value?.report && <Answers {...value.report} source={value.source} />}
      <footer>
        <a class="chip" href={links.lab(id)} target="_blank" rel="noopener">
          The full report
        </a>
        {value && isLive(value.job) && (
          <button type="button" class="chip" onClick={() => lab.cancel(id).then(refresh, complain)}>
            Stop
          </button>
        )}
      </footer>
    </>
  );
}
