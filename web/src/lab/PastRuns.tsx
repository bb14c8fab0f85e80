import { useState } from "preact/hooks";
import { links } from "../routes";
import { DeleteDialog } from "../ui/DeleteDialog";
import { IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { usePolled } from "../ui/usePolled";
import { when } from "../ui/words";
import { isLive, lab } from "./api";
import { Progress, standing } from "./Progress";
import type { Job } from "./wire";

export function PastRuns({ asked }: { asked: (study: string) => string }) {
  const { value: jobs, refresh } = usePolled(lab.jobs, (all) => all.some(isLive));
  const [doomed, setDoomed] = useState<Job | null>(null);
  if (!jobs?.length) return null;

  const spare = () => setDoomed(null);
  const remove = ({ id }: Job) => lab.delete(id).then(refresh, complain).finally(spare);
  return (
    <section class="battles runs" aria-label="Your runs">
      <h2 class="eyebrow">Your runs</h2>
      <ul>
        {jobs.map((job) => (
          <li key={job.id} class="plate">
            <div>
              <a href={links.lab(job.id)}>{job.progress.title}</a>
              <p>{job.error || job.progress.answer}</p>
              {isLive(job) && <Progress job={job} />}
              {job.inquiry && !isLive(job) && (
                <p class="hint">
                  {asked(job.inquiry.study)} · {standing(job)} · {when(job.began)}
                </p>
              )}
            </div>
            <IconButton icon="trash" label="Delete" onClick={() => setDoomed(job)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <DeleteDialog
          what="run"
          name={doomed.progress.title}
          onKeep={spare}
          onDelete={() => remove(doomed)}
        >
          Its report will be gone for good.
        </DeleteDialog>
      )}
    </section>
  );
}
