import { computed, signal } from "@preact/signals";
import type { Ask, Hint } from "../../server/wire";
import type { Table } from "../table";

/** The ace's advice on the open question. It is forgotten as soon as that question changes. */
export class Hints {
  /** The question that advice has been asked about. */
  private readonly asked = signal<Ask | null>(null);
  private readonly received = signal<Hint | null>(null);

  readonly awaited = computed(() => this.asked.value !== null && !this.received.value);
  /** A move that the player has begun to plot puts it aside. */
  readonly shown = computed(() => {
    const question = this.table.question.value;
    return question && !question.plot?.underWay.value ? this.received.value : null;
  });

  constructor(private readonly table: Table) {}

  ask() {
    const question = this.table.question.value;
    if (!question) return;
    question.plot?.abandon();
    const command = { type: "ask-hint", question: question.ask.id } as const;
    if (!this.asked.value && this.table.connection.send(command)) this.asked.value = question.ask;
  }

  receive(hint: Hint) {
    if (hint.question !== this.asked.value?.id) return;
    this.received.value = hint;
    this.table.question.value?.pointOut(hint);
  }

  take() {
    const hint = this.shown.value;
    if (hint) this.table.question.value?.answer(hint.answer);
  }

  dismiss() {
    this.asked.value = null;
    this.received.value = null;
  }

  /** Handing a ship over can change a question's options without closing it. */
  keepOnlyFor(open: Ask | undefined) {
    const asked = this.asked.value;
    if (open?.id !== asked?.id || open?.options.length !== asked?.options.length) this.dismiss();
  }
}
