import { computed, type Signal, signal } from "@preact/signals";
import { api } from "../../server/api";
import type { Ask, Hex, Hint, Offer } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { likelihood } from "../../ui/words";
import { device } from "../device";
import { centre, hexName, sameHex } from "../map/hexes";
import type { Table } from "../table";
import { nearestPlace, nextPlace } from "./places";
import { Plot } from "./plot";
import { numberedSteps } from "./steps";

/** The heading of the steering controls, when a move is one of several things on offer. */
export const MOVE = "Move";
/** The pixels left clear round a hex that has been picked. */
const PICKED_ROOM = 60;

/** A hex that can be clicked, with the options that it stands for. */
export interface Spot {
  at: Hex;
  offers: [Offer, ...Offer[]];
}

/** An open question, and how far the player has got with answering it. */
export class Question {
  readonly plot: Plot | null;
  readonly pass: Offer | undefined;
  /** Options that are a hex and no more. There may be a whole map of them, too many to list. */
  readonly places: Offer[];
  /** The other options by their headings. Those under "" are never folded away. */
  readonly groups: Map<string, Offer[]>;
  /** The first heading, if its options aim at pieces. It ranks with the move, above the rest. */
  readonly attack: string | undefined;
  /** The one heading whose options are on show, if any is. */
  readonly unfolded: Signal<string | undefined>;

  /** The option under the pointer. */
  readonly considered = signal<Offer | null>(null);
  /** The last option to have been considered, whose odds stay spelt out. */
  readonly examined = signal<Offer | null>(null);
  /** The place that a finger or the keys have picked, and have yet to confirm. */
  readonly picked = signal<Offer | null>(null);
  private readonly clicked = signal<Spot | null>(null);

  /** The options on show, in the panel's order. A move under way puts them all aside. */
  readonly listed = computed(() => {
    if (this.plot?.underWay.value) return [];
    return [...this.groups].flatMap(([heading, offers]) =>
      !heading || heading === this.unfolded.value ? offers : [],
    );
  });

  /** The move, while its controls are on show. */
  readonly helm = computed(() =>
    this.plot?.underWay.value || this.unfolded.value === MOVE ? this.plot : null,
  );

  /** What the number keys pick, unless a move's steps have taken them. */
  readonly numbered = computed(() => {
    if (numberedSteps(this.helm.value?.plan.value.steps ?? []).length) return [];
    return this.listed.value.filter(({ kind }) => kind !== "text").slice(0, 9);
  });

  /** The option whose sweep is on the map: the one under the pointer, or else the one spelt out. */
  readonly foreseen = computed(() => {
    const onShow = [...this.listed.value, ...(this.clicked.value?.offers ?? [])];
    return this.considered.value ?? onShow.find((offer) => offer === this.examined.value);
  });

  readonly spots = computed(() => {
    const located = [...this.groups.values(), this.places].flat().flatMap((offer) => {
      const at = offer.hex ?? this.table.piece(offer.piece)?.at;
      return at ? [{ at, offer }] : [];
    });
    return [...grouped(located, ({ at }) => hexName(at)).values()].map(
      ([{ at, offer }, ...rest]): Spot => ({ at, offers: [offer, ...rest.map((r) => r.offer)] }),
    );
  });

  /** The spots that get a marker of their own. */
  readonly marked = computed(() => {
    if (this.plot?.underWay.value) return [];
    const isOnShow = (offer: Offer) =>
      offer.group === this.attack || this.listed.value.includes(offer);
    return this.spots.value.filter(
      (spot) => spot === this.clicked.value || spot.offers.some(isOnShow),
    );
  });

  /** The spot whose options are laid out on the map. A lone ring of facings needs no click. */
  readonly opened = computed(() => {
    const [first, second] = this.spots.value;
    return first && !second && first.offers[0].facing !== null ? first : this.clicked.value;
  });

  /** The same question is carried on with. If only its options have changed, its move is. */
  static after(before: Question | undefined, ask: Ask, table: Table): Question {
    if (before?.ask.id !== ask.id) return new Question(ask, table);
    if (isAlike(before.ask, ask)) return before;
    return new Question(ask, table, isAlike(before.ask.plan, ask.plan) ? before.plot : null);
  }

  private constructor(
    readonly ask: Ask,
    private readonly table: Table,
    begun: Plot | null = null,
  ) {
    this.pass = ask.options.find(({ id }) => id === "pass");
    const others = ask.options.filter((offer) => offer !== this.pass && offer.kind !== "path");
    this.places = others.filter(isPlace);
    const rest = others.filter((offer) => !isPlace(offer));
    const headed = [...grouped(rest, ({ group }) => group)];
    const [heading, offers] = headed[0] ?? [];
    this.attack = heading && offers?.every(({ piece }) => piece) ? heading : undefined;
    if (this.attack) offers?.sort((a, b) => chanceOf(b) - chanceOf(a));
    this.groups = new Map(headed.map(([heading, own]) => [heading, batches(own).flat()]));
    this.plot =
      begun ??
      (ask.plan &&
        new Plot(ask.plan, {
          isAsking: () => table.question.value?.ask.id === ask.id && !table.awaitingReply.value,
          plan: (steps, onward) => api.plan(table.id, { question: ask.id, steps, onward }),
          commit: (steps) => this.answer(steps.join(" ")),
        }));
    this.unfolded = signal(this.likeliestHeading());
  }

  get headings(): string[] {
    return [...(this.plot ? [MOVE] : []), ...this.groups.keys()].filter(Boolean);
  }

  /** A ship moves and then attacks, unless it has begun the other way round. */
  private likeliestHeading(): string | undefined {
    if (this.attack && this.table.attacker === this.ask.unit) return this.attack;
    if (this.plot) return MOVE;
    return this.attack ?? (this.pass ? undefined : this.headings[0]);
  }

  /** Goes to the next heading with this initial. */
  unfoldNext(initial: string) {
    const alike = this.headings.filter((heading) => heading[0]?.toLowerCase() === initial);
    const next = alike[alike.indexOf(this.unfolded.value ?? "") + 1] ?? alike[0];
    if (next) this.unfolded.value = next;
  }

  /** Opens the heading under which the advised option is listed. */
  pointOut({ answer, plan }: Hint) {
    const offer = this.ask.options.find(({ id }) => id === answer);
    const heading = plan ? MOVE : offer?.group;
    if (heading) this.unfolded.value = heading;
    if (offer && !plan) this.examined.value = offer;
  }

  consider(offer: Offer | null) {
    this.considered.value = offer;
    if (offer) this.examined.value = offer;
  }

  pick(place: Offer | undefined) {
    if (!place?.hex) return;
    this.picked.value = place;
    this.considered.value = place;
    this.table.camera.closeIn(centre(place.hex), PICKED_ROOM);
  }

  /** Picks the next place in an arrow key's direction. The first is the nearest to the ship. */
  nudge(key: string) {
    const [{ places }, from] = [this, this.picked.value?.hex];
    const ship = this.table.piece(this.ask.unit);
    if (from) this.pick(nextPlace(places, from, key));
    else this.pick(ship ? nearestPlace(places, ship.at) : places[0]);
  }

  answer(answer: string) {
    const attacking = this.ask.options.some(
      ({ id, group }) => id === answer && group === this.attack,
    );
    this.table.attacker = attacking ? this.ask.unit : undefined;
    this.table.command({ type: "answer", question: this.ask.id, answer });
  }

  spotAt(at: Hex | null): Spot | undefined {
    if (!at || this.plot?.underWay.value) return undefined;
    const spotIn = (hex?: Hex) => this.spots.value.find((spot) => hex && sameHex(spot.at, hex));
    const double = this.table.piecesAt(at).find(({ double_of }) => double_of);
    return spotIn(at) ?? spotIn(this.table.piece(double?.double_of ?? null)?.at);
  }

  hover(at: Hex | null) {
    const spot = this.spotAt(at);
    if (this.plot) this.plot.hovered.value = spot || this.opened.value ? null : at;
    this.considered.value = spot?.offers[0] ?? this.picked.value;
  }

  /** Says whether a click on the hex went towards an answer. */
  click(at: Hex): boolean {
    const [spot, hadMenu] = [this.spotAt(at), this.clicked.value !== null];
    this.clicked.value = null;
    if (!spot) return hadMenu || (this.plot?.pick(at) ?? false);
    const [offer] = spot.offers;
    // A finger hides the hex that it taps, and cannot hover to see what would come of it.
    const isLooking = device.value === "finger" && isPlace(offer) && offer !== this.picked.value;
    if (this.needsMenu(spot)) this.clicked.value = spot;
    else if (isLooking) this.pick(offer);
    else this.answer(offer.id);
    return true;
  }

  /** One click answers only when it can mean nothing else. */
  needsMenu({ offers: [first, second] }: Spot): boolean {
    return Boolean(second || first.group || this.plot);
  }

  moveTo(at: Hex) {
    this.clicked.value = null;
    this.plot?.pick(at);
  }

  cancel() {
    this.clicked.value = null;
    this.picked.value = null;
    this.considered.value = null;
    this.plot?.cancel();
  }
}

/** Options by the ship that would act and, under a heading, by the piece that they aim at. */
export function batches(offers: Offer[]) {
  return [...grouped(offers, ({ unit, group, piece }) => [unit, group && piece].join()).values()];
}

function isAlike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function chanceOf({ preview }: Offer): number {
  return likelihood(preview?.chance ?? "0");
}

function isPlace({ kind, facing }: Offer): boolean {
  return kind === "hex" && facing === null;
}
