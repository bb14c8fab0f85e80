import type { Job } from "./wire";

function timeLeft(seconds: number): string {
  if (seconds < 8) return "a few seconds";
  if (seconds < 55) return `about ${5 * Math.round(seconds / 5)} seconds`;
  if (seconds < 90) return "about a minute";
  if (seconds < 5400) return `about ${Math.round(seconds / 60)} minutes`;
  return `about ${Math.round(seconds / 3600).toLocaleString("en")} hours`;
}

/** How far a job has got, in words. */
export function standing({ state, progress: { played, planned, seconds_left } }: Job): string {
  const [done, all] = [played, planned].map((games) => games.toLocaleString("en"));
  switch (state) {
    case "queued":
      return "Waiting for another run to end";
    case "running":
      if (!played) return "Starting the first games";
      return `${done} of ${all} games${seconds_left === null ? "" : `, ${timeLeft(seconds_left)} left`}`;
    case "stopped":
      return `Stopped after ${done} of ${all} games`;
    case "failed":
      return "Failed";
    case "finished":
      return `Finished: ${done} game${played === 1 ? "" : "s"}`;
  }
}

export function Progress({ job }: { job: Job }) {
  const { played, planned, is_finished } = job.progress;
  return (
    <div class="progress">
      <progress aria-label="Games played" value={is_finished ? 1 : played / (planned || 1)} />
      <p class="hint">{standing(job)}</p>
    </div>
  );
}
