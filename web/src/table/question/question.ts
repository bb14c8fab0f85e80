import { computed, signal } from "@preact/signals";
import { api } from "../../server/api";
import type { Ask, Hex, Offer } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { hexName } from "../map/hexes";
import type { Table } from "../table";
import { Plot } from "./plot";

/** A hex that can be clicked, with the options that it stands for. */
export interface Spot {
  at: Hex;
  offers: [Offer, ...Offer[]];
}

/** An open question, and how far the player has got with answering it. */
export class Question {
  readonly plot: Plot | null;
  readonly pass: Offer | undefined;
  /** The options in the order that the panel lists them and the number keys pick them. */
  readonly listed: Offer[];

  /** The option under the pointer. */
  readonly considered = signal<Offer | null>(null);
  /** The spot whose several options are laid out on the map. */
  readonly opened = signal<Spot | null>(null);

  readonly spots = computed(() => {
    const located = this.listed.flatMap((offer) => {
      const at = offer.hex ?? this.table.piece(offer.piece)?.at;
      return at ? [{ at, offer }] : [];
    });
    return [...grouped(located, ({ at }) => hexName(at)).values()].map(
      ([{ at, offer }, ...rest]): Spot => ({ at, offers: [offer, ...rest.map((r) => r.offer)] }),
    );
  });

  constructor(
    readonly ask: Ask,
    private readonly table: Table,
  ) {
    this.pass = ask.options.find(({ id }) => id === "pass");
    const others = ask.options.filter((offer) => offer !== this.pass && offer.kind !== "path");
    this.listed = [...grouped(others, ({ unit }) => unit).values()].flat();
    this.plot =
      ask.plan &&
      new Plot(ask.plan, {
        plan: (steps, onward) => api.plan(table.id, { question: ask.id, steps, onward }),
        commit: (steps) => this.answer(steps.join(" ")),
      });
  }

  answer(answer: string) {
    this.table.command({ type: "answer", question: this.ask.id, answer });
  }

  /** One option is taken at once; several are laid out to choose from. */
  choose(spot: Spot) {
    if (spot.offers.length === 1) this.answer(spot.offers[0].id);
    else this.opened.value = spot;
  }

  cancel() {
    this.opened.value = null;
    this.plot?.cancel();
  }
}
