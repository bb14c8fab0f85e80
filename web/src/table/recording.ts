import { links } from "../routes";
import { api } from "../server/api";
import type { Recording, Update } from "../server/wire";

/** A quote within a save's own text is escaped, so only a replay file can match. */
const MARK = /"format"\s*:\s*"starhex-replay"/;

/** The replay file that was last opened. The server keeps nothing of it. */
export let recording: Recording | null = null;

export async function isReplay(file: File): Promise<boolean> {
  return MARK.test(await file.text());
}

export async function watchReplay(file: File) {
  recording = await api.readReplay(file);
  location.hash = links.replay;
}

/** As a socket would tell it to someone who can only watch. */
export function asUpdate({ view, chart, moments, outcome }: Recording): Update {
  return {
    type: "update",
    chart,
    role: "spectator",
    players: {},
    plays: [],
    stand_ins: {},
    thinking: null,
    paused: false,
    side: view,
    views: [view],
    pass_to: null,
    keep: 0,
    moments,
    decisions: [],
    also_asked: [],
    waiting_for: [],
    orders: [],
    can_undo: false,
    undoes: null,
    landmarks: [],
    rewind: null,
    outcome,
  };
}
