import { computed, signal } from "@preact/signals";
import { identity } from "../../links/keyring";
import type { Chat, Hex, Pinged, Said, Update } from "../../server/wire";
import { hexName } from "../map/hexes";
import type { Table } from "../table";

export const EVERYONE = "";
const CALL_MS = 6000;
const MOST_CALLS = 3;

/** A ping has its hex in words, with whatever this screen saw there at the time. */
export type Remark = Said | (Pinged & { place: string });

/** Chat and pings. They go by the battle's socket, but wait for nothing and hold nothing up. */
export class Talk {
  /** Pings are not kept by the server, so only those since this screen connected are here. */
  readonly remarks = signal<Remark[]>([]);
  /** The latest remarks and notices, which lie over the map for a few seconds. */
  readonly calls = signal<(Remark | { notice: string })[]>([]);
  /** The hex under the sight, while the player is choosing one to ping. */
  readonly aim = signal<Hex | null>(null);
  readonly box: { current: HTMLInputElement | null } = { current: null };

  private readonly chosen = signal<string | null>(null);
  private readonly readUpTo;

  readonly channels = computed(() => this.table.people.company.value?.channels ?? []);
  /** Where there are secrets, team-mates talk among themselves unless they choose otherwise. */
  readonly channel = computed(() => {
    const { people, update } = this.table;
    if (this.chosen.value !== null && this.channels.value.includes(this.chosen.value)) {
      return this.chosen.value;
    }
    const sides = update.value?.chart.secrets ? people.me.value?.sides : [];
    return sides?.find((side) => people.on(side).length > 1) ?? EVERYONE;
  });
  readonly unread = computed(
    () =>
      this.said.value.filter(({ by, at }) => by !== identity && at > this.readUpTo.value).length,
  );
  private readonly said = computed(() => this.remarks.value.filter(isSaid));

  constructor(private readonly table: Table) {
    this.readUpTo = signal(table.bookmarks.read);
  }

  choose(channel: string) {
    this.chosen.value = channel;
  }

  /** Says whether it went. */
  say(text: string): boolean {
    return this.table.connection.send({ type: "say", text, to: this.channel.value });
  }

  ping(at: Hex) {
    this.aim.value = null;
    if (!this.channels.value.length) return;
    this.table.connection.send({ type: "ping", at, to: this.channel.value });
  }

  /** A slip of the hand must not show the enemy where she is looking, so that asks first. */
  beckon(at: Hex) {
    const isOverheard = this.table.chart.secrets && this.channel.value === EVERYONE;
    if (isOverheard && this.channels.value.length) this.aim.value = at;
    else this.ping(at);
  }

  markRead() {
    const last = this.said.value.at(-1)?.at;
    if (last && this.unread.value) this.readUpTo.value = this.table.bookmarks.read = last;
  }

  receive(reply: Chat | Pinged) {
    const isWhole = reply.type === "chat" && reply.is_whole;
    const remarks: Remark[] =
      reply.type === "chat" ? reply.lines : [{ ...reply, place: this.describe(reply.at) }];
    this.remarks.value = isWhole ? remarks : [...this.remarks.value, ...remarks];
    for (const remark of isWhole ? [] : remarks) {
      if (remark.by !== identity || !isSaid(remark)) this.call(remark);
    }
    // The map must not slide from under someone who is answering.
    if (reply.type === "pinged" && !this.table.question.value) this.table.lookAt(reply.at);
  }

  call(call: Remark | { notice: string }) {
    this.calls.value = [...this.calls.value, call].slice(-MOST_CALLS);
    setTimeout(() => {
      this.calls.value = this.calls.value.filter((other) => other !== call);
    }, CALL_MS);
  }

  channelName(channel: string): string {
    if (channel === EVERYONE) return "Everyone";
    return this.table.sideName(channel) || "Spectators";
  }

  describe(at: Hex): string {
    const names = this.table.piecesAt(at).map(({ name }) => name);
    return `hex ${hexName(at)}${names.length ? ` (${names.join(", ")})` : ""}`;
  }
}

/** A rewind that is agreed always adds a line to the log. */
export function rewindNotice({ rewind, moments }: Update) {
  const ending = moments.length ? "The battle has been rewound." : "The rewind is off.";
  return { notice: rewind ? "A rewind has been asked for." : ending };
}

export function isSaid(remark: Remark): remark is Said {
  return "text" in remark;
}
