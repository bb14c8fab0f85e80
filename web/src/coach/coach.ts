import { computed, effect, signal, untracked } from "@preact/signals";
import type { Advice, Coaching } from "../server/wire";
import { MOVE, type Question } from "../table/question/question";
import type { Table } from "../table/table";
import { recall, remember } from "../ui/stored";
import { noteFinished } from "./finished";
import { pointedOut } from "./pointing";

const RECORD = "starhex.coach";

/** Only the latest lesson's is kept. */
interface Kept {
  battle: string;
  read: number[];
  told: string[];
  isAway: boolean;
}

/** The server says which cards are due. This knows which of them she has read. */
export class Coach {
  readonly isAway = signal(false);
  /** It stands still between questions, so as not to give away what is yet to be acted out. */
  readonly coaching = signal<Coaching | undefined>(undefined);
  /** News is read once and for all. Advice that she passes over is back with the next question. */
  private readonly read = signal<number[]>([]);
  private readonly passedOver = signal<number[]>([]);
  /** The question that `coaching` came with. */
  private readonly asked = signal<string | undefined>(undefined);
  /** The topics of which she has been shown a card. */
  readonly told = signal<string[]>([]);

  readonly unread = computed(() => {
    const done = [...this.read.value, ...this.passedOver.value];
    return this.coaching.value?.due.filter(({ card }) => !done.includes(card)) ?? [];
  });
  readonly card = computed(() => {
    const open = this.table.question.value?.ask.id;
    return open && open === this.asked.value ? this.unread.value[0] : undefined;
  });
  /** Nothing is ticked before the first question, nor while its first card is still to be shown. */
  readonly checklist = computed(() => {
    const coaching = this.coaching.value;
    const coming = this.isAway.value ? [] : this.unread.value.map(({ topic }) => topic);
    const isTaught = (name: string) => this.told.value.includes(name) || !coming.includes(name);
    return ((coaching ?? this.table.latest.coaching)?.topics ?? []).map((topic) => ({
      ...topic,
      is_met: Boolean(coaching) && topic.is_met && isTaught(topic.name),
    }));
  });

  constructor(private readonly table: Table) {
    const kept = recall<Kept>(RECORD, 1);
    if (kept?.battle !== table.id) return;
    this.read.value = kept.read;
    this.told.value = kept.told;
    this.isAway.value = kept.isAway;
  }

  /** Gives the way to stop. */
  attend(): () => void {
    const stops = [this.keepUp, this.show, this.keep].map((job) => effect(() => job.call(this)));
    return () => {
      for (const stop of stops) stop();
    };
  }

  goOn({ card, is_news }: Advice) {
    const list = is_news ? this.read : this.passedOver;
    list.value = [...list.value, card];
  }

  private keepUp() {
    const { question, outcome, update } = this.table;
    const [asked, coaching] = [question.value?.ask.id, update.value?.coaching];
    if (!coaching || !(asked || outcome.value)) return;
    untracked(() => {
      if (asked !== this.asked.value) {
        // To answer with news on show is to have done with it.
        const [shown] = this.unread.value;
        if (shown?.is_news && !this.isAway.value) this.goOn(shown);
        this.passedOver.value = [];
      }
      this.asked.value = asked;
      this.coaching.value = coaching;
      if (outcome.value || coaching.topics.every(({ is_met }) => is_met)) {
        noteFinished(this.table.chart.name);
      }
    });
  }

  private show() {
    const [card, question] = [this.card.value, this.table.question.value];
    if (!card || !question || this.isAway.value) return;
    untracked(() => {
      pointedOut.value = card.options;
      unfold(question, card.options);
      this.told.value = [...new Set([...this.told.value, card.topic])];
    });
    return () => {
      pointedOut.value = [];
    };
  }

  private keep() {
    const [read, told, isAway] = [this.read.value, this.told.value, this.isAway.value];
    remember<Kept>(RECORD, 1, { battle: this.table.id, read, told, isAway });
  }
}

/** Opens the heading under which the options are listed. */
function unfold(question: Question, options: string[]) {
  const offer = question.ask.options.find(({ id }) => options.includes(id));
  const heading = offer?.kind === "path" ? MOVE : offer?.group;
  if (heading) question.unfolded.value = heading;
  if (offer?.group) question.examined.value = offer;
}
