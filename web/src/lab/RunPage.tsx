import { useState } from "preact/hooks";
import { links } from "../routes";
import { launchWith } from "../setup/launch";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { Scroller } from "../ui/Scroller";
import { usePolled } from "../ui/usePolled";
import { Answers } from "./Answers";
import { isLive, lab } from "./api";
import { Figure } from "./Figure";
import { Progress } from "./Progress";
import type { Job, Replay, Table } from "./wire";

const DOWNLOADS = { html: "Report", csv: "CSV", json: "JSON" };

export function RunPage({ id }: { id: string }) {
  const { value, error, refresh } = usePolled(
    () => lab.look(id),
    ({ job }) => isLive(job),
  );
  if (!value) return <Pending error={error} />;
  const { job, report, source } = value;
  const study = job.inquiry?.study;
  return (
    <main class="page lab">
      <PageHeading title={job.progress.title} back={{ href: links.lab(study), label: "Lab" }} />
      <section class="plate controls" aria-label="Progress">
        <Progress job={job} />
        <StopOrResume job={job} onDone={refresh} />
        <nav aria-label="Downloads">
          {Object.entries(DOWNLOADS).map(([kind, name]) => (
            <button
              key={kind}
              type="button"
              class="button"
              disabled={!report}
              onClick={() => lab.download(id, kind).catch(complain)}
            >
              <Icon name="export" /> {name}
            </button>
          ))}
        </nav>
      </section>
      {(error || job.error) && (
        <p class="warning" role="alert">
          {error || job.error}
        </p>
      )}
      {report ? (
        <article class="plate report" aria-label="Report">
          <Answers {...report} source={source} />
          {report.charts.map((chart, index) => (
            <Figure key={index} chart={chart} />
          ))}
          {report.replays.length > 0 && <Replays job={id} replays={report.replays} />}
          {report.tables.map((table) => (
            <Figures key={table.title} {...table} />
          ))}
        </article>
      ) : (
        isLive(job) && (
          <p class="hint">
            The first figures will appear here. The run goes on if you leave this page.
          </p>
        )
      )}
    </main>
  );
}

function StopOrResume({ job, onDone }: { job: Job; onDone: () => void }) {
  const [busy, setBusy] = useState(false);
  const act = async () => {
    setBusy(true);
    await (isLive(job) ? lab.cancel : lab.resume)(job.id).catch(complain);
    setBusy(false);
    onDone();
  };
  const isOver = job.state === "finished" || !job.inquiry;
  return (
    <button type="button" class="button halt" hidden={isOver} disabled={busy} onClick={act}>
      <Icon name={isLive(job) ? "pause" : "play"} /> {isLive(job) ? "Stop" : "Resume"}
    </button>
  );
}

function Replays({ job, replays }: { job: string; replays: Replay[] }) {
  const [opening, setOpening] = useState("");
  const watch = async (id: string) => {
    setOpening(id);
    await launchWith(() => lab.replay(job, id));
    setOpening("");
  };
  return (
    <section>
      <h2>Games to watch</h2>
      <ul class="replays">
        {replays.map(({ id, description }) => (
          <li key={id}>
            <button type="button" class="button" disabled={!!opening} onClick={() => watch(id)}>
              <Icon name="play" /> {opening === id ? "Playing it again…" : `Watch the ${id} game`}
            </button>
            <p>{description}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Figures({ title, headings, rows, note, labels }: Table) {
  const look = (column: number) => (column < labels ? undefined : "figure");
  return (
    <section>
      <h2>{title}</h2>
      <Scroller class="wide">
        <table aria-label={title}>
          <thead>
            <tr>
              {headings.map((heading, column) => (
                <th key={column} class={look(column)}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column} class={look(column)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {note && <p class="note">{note}</p>}
    </section>
  );
}
