import { call, fetchFile, get, post } from "../server/api";
import type { Created } from "../server/wire";
import type { Job, JobView, Knob, Menu } from "./wire";

export type Inquiry = NonNullable<Job["inquiry"]>;
/** Whatever is left out takes its default. */
export type Asking = Partial<Inquiry>;

export const lab = {
  menu: () => get<Menu>("lab/menu"),
  knobs: (scenario: string) => get<Knob[]>(`lab/knobs?scenario=${encodeURIComponent(scenario)}`),
  judges: (game: string, shelf: string) => get<boolean>(`lab/judges/${game}/${shelf}`),
  jobs: () => get<Job[]>("lab/jobs"),
  start: (inquiry: Asking) => post<Job>("lab/jobs", inquiry),
  look: (job: string) => get<JobView>(`lab/jobs/${job}`),
  cancel: (job: string) => post<Job>(`lab/jobs/${job}/cancel`, {}),
  resume: (job: string) => post<Job>(`lab/jobs/${job}/resume`, {}),
  delete: (job: string) => call("DELETE", `lab/jobs/${job}`),
  replay: (job: string, replay: string) => post<Created>(`lab/jobs/${job}/replays/${replay}`, {}),
  download: (job: string, kind: string) => fetchFile(`lab/jobs/${job}/downloads/${kind}`),
};

export const isLive = ({ state }: Job) => state === "queued" || state === "running";
