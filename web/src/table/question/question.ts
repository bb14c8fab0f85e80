import { computed, signal } from "@preact/signals";
import { api } from "../../server/api";
import type { Ask, Hex, Offer } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { hexName, sameHex } from "../map/hexes";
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
  /** Options that are a hex and no more. There may be a whole map of them, too many to list. */
  readonly places: Offer[];

  /** The option under the pointer. */
  readonly considered = signal<Offer | null>(null);
  private readonly clicked = signal<Spot | null>(null);

  readonly spots = computed(() => {
    const located = [...this.listed, ...this.places].flatMap((offer) => {
      const at = offer.hex ?? this.table.piece(offer.piece)?.at;
      return at ? [{ at, offer }] : [];
    });
    return [...grouped(located, ({ at }) => hexName(at)).values()].map(
      ([{ at, offer }, ...rest]): Spot => ({ at, offers: [offer, ...rest.map((r) => r.offer)] }),
    );
  });

  /** The spots that get a marker of their own. */
  readonly marked = computed(() => this.spots.value.filter(({ offers }) => !offers.every(isPlace)));

  /** The spot whose options are laid out on the map. A lone ring of facings needs no click. */
  readonly opened = computed(() => {
    const [first, second] = this.spots.value;
    return first && !second && first.offers[0].facing !== null ? first : this.clicked.value;
  });

  constructor(
    readonly ask: Ask,
    private readonly table: Table,
  ) {
    this.pass = ask.options.find(({ id }) => id === "pass");
    const others = ask.options.filter((offer) => offer !== this.pass && offer.kind !== "path");
    this.places = others.filter(isPlace);
    const rest = others.filter((offer) => !isPlace(offer));
    this.listed = [...grouped(rest, ({ unit }) => unit).values()].flat();
    this.plot =
      ask.plan &&
      new Plot(ask.plan, {
        isAsking: () => table.question.value === this && !table.awaitingReply.value,
        plan: (steps, onward) => api.plan(table.id, { question: ask.id, steps, onward }),
        commit: (steps) => this.answer(steps.join(" ")),
      });
  }

  answer(answer: string) {
    this.table.command({ type: "answer", question: this.ask.id, answer });
  }

  spotAt(at: Hex | null): Spot | undefined {
    return this.spots.value.find((spot) => at && sameHex(spot.at, at));
  }

  hover(at: Hex | null) {
    if (this.plot) this.plot.hovered.value = at;
    this.considered.value = this.spotAt(at)?.offers[0] ?? null;
  }

  /** Says whether a click on the hex went towards an answer. Several options open as a menu. */
  click(at: Hex): boolean {
    const spot = this.spotAt(at);
    this.clicked.value = null;
    if (!spot) return this.plot?.pick(at) ?? false;
    if (spot.offers.length === 1) this.answer(spot.offers[0].id);
    else this.clicked.value = spot;
    return true;
  }

  cancel() {
    this.clicked.value = null;
    this.plot?.cancel();
  }
}

function isPlace({ kind, facing }: Offer): boolean {
  return kind === "hex" && facing === null;
}
