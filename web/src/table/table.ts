import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { links, type Premiere } from "../routes";
import { api } from "../server/api";
import { type Command, Connection, type Reply } from "../server/connection";
import type { Chart, Hex, Layer, Piece, RecordSheet, Update } from "../server/wire";
import { type Livery, livery } from "../ui/livery";
import { dismiss } from "../ui/Notice";
import { Bookmarks } from "./bookmarks";
import { cramped } from "./device";
import { Camera } from "./map/camera";
import { centre, sameHex } from "./map/hexes";
import { Playback } from "./playback/playback";
import { Stage } from "./playback/stage";
import { Hints } from "./question/hints";
import type { Question } from "./question/question";
import { Desk } from "./referee/desk";
import { receive } from "./replies";
import { Seat } from "./seat";
import { People } from "./together/people";
import { Talk } from "./together/talk";

export type Tab = "Log" | "Ship" | "Contacts" | "Orders" | "Bots" | "Chat" | "Referee";

/** The pixels left clear round a hex that is brought into sight. */
const ELBOW_ROOM = 80;

/** One battle as this screen knows it, and what the player is looking at. */
export class Table {
  readonly camera = new Camera();
  readonly stage = new Stage(this.camera);
  readonly playback = new Playback(this.stage);
  readonly seat = new Seat(this.playback);
  readonly hints = new Hints(this);
  readonly desk = new Desk(this);
  readonly people = new People();
  readonly talk: Talk;
  readonly bookmarks: Bookmarks;
  readonly connection: Connection;

  readonly update = signal<Update | null>(null);
  /** The last refusal, which says why if the socket is then closed for good. */
  readonly failure = signal<string | undefined>(undefined);
  readonly awaitingReply = signal(false);

  readonly tab = signal<Tab>("Log");
  /** Whether a cramped screen shows a tab, and not the question. */
  readonly browsing = signal(false);
  readonly selected = signal<string | null>(null);
  readonly layers = signal<Layer[]>([]);
  /** While the seats are open: the sides that were set up for friends. */
  readonly inviting = signal<string[] | null>(null);
  /** The first line of the log that came while this screen was not connected. */
  readonly missedFrom = signal<number | null>(null);
  /** How long the log was when this screen last answered. */
  readonly answeredAt = signal(0);
  /** The ship whose attack was the last answer given. */
  attacker: string | null | undefined;

  /** The open question, once the player has seen all that led up to it. */
  readonly question = computed((): Question | undefined =>
    this.playback.live.value && this.update.value?.decisions[0] ? this.asked.value : undefined,
  );
  /** The side that must take the seat, once the one in it has seen all that it did. */
  readonly nextToSit = computed(() => this.playback.live.value && this.update.value?.pass_to);
  readonly outcome = computed(() => (this.playback.live.value ? this.update.value?.outcome : null));
  readonly sharedScreen = computed(
    () => this.update.value?.role === "player" && this.update.value.plays.length > 1,
  );
  readonly wayOut = computed(() => {
    const campaign = this.people.company.value?.campaign;
    return campaign
      ? { href: links.campaign(campaign), label: "Campaign" }
      : { href: links.home, label: "Home" };
  });

  /** It outlasts any update that leaves it open, and so does a move that is half plotted. */
  readonly asked = signal<Question | undefined>(undefined);

  /** A replay file has no id. */
  constructor(
    readonly id: string,
    readonly premiere: Premiere | null,
  ) {
    this.bookmarks = new Bookmarks(id);
    this.talk = new Talk(this);
    this.connection = new Connection(api.socketUrl(id), (reply) => this.receive(reply));
    if (premiere?.inviting.length) this.inviting.value = premiere.inviting;
    // A hint or a reply that was on its way is lost with the socket.
    this.connection.state.subscribe((state) => {
      this.hints.dismiss();
      this.awaitingReply.value = false;
      if (state === "gone") dismiss(); // the whole page now says what the notice did
    });
  }

  get isRecording(): boolean {
    return !this.id;
  }

  /** The latest update. Nothing is drawn before the first. */
  get latest(): Update {
    if (!this.update.value) throw new Error("The battle has not arrived yet.");
    return this.update.value;
  }

  get chart(): Chart {
    return this.latest.chart;
  }

  piece(id: string | null): Piece | undefined {
    return this.playback.scene.value.pieces.find((piece) => piece.id === id);
  }

  piecesAt(at: Hex): Piece[] {
    return this.playback.scene.value.pieces.filter((piece) => sameHex(piece.at, at));
  }

  /** The ships in a hex. A look-alike counts as the ship that it stands for. */
  shipsAt(at: Hex): Piece[] {
    const pieces = this.piecesAt(at).map((piece) => this.piece(piece.double_of) ?? piece);
    return [...new Set(pieces)].filter(({ kind }) => kind === "ship");
  }

  sheetsOf(side: string): RecordSheet[] {
    return this.playback.scene.value.sheets.filter((sheet) => sheet.side === side);
  }

  /** The bot to which one of this screen's ships has been handed. */
  standIn(ship: string | null): string | undefined {
    return Object.values(this.latest.stand_ins).find((bots) => bots[ship ?? ""])?.[ship ?? ""];
  }

  /** Whether this screen may hand the ship to a bot, or take it back. */
  isOwn({ piece, side }: RecordSheet): boolean {
    return side in this.latest.stand_ins && (this.people.me.value?.ships?.includes(piece) ?? true);
  }

  livery(side: string | null): Livery {
    return livery(this.chart.sides, side);
  }

  sideName(side: string | null): string {
    return this.chart.sides.find(({ id }) => id === side)?.name ?? "";
  }

  viewName(view: string): string {
    return this.sideName(view) || (view === "(referee)" ? "the referee" : "a spectator");
  }

  isShowing(tab: Tab): boolean {
    return this.tab.value === tab && (this.browsing.value || !cramped.value);
  }

  openSeats() {
    this.inviting.value = [];
  }

  lookAt(at: Hex) {
    this.camera.makeRoom(centre(at), ELBOW_ROOM);
  }

  browse(tab: Tab) {
    this.tab.value = tab;
    this.browsing.value = true;
  }

  select(ship: string) {
    this.selected.value = ship;
    if (!this.desk.isInUse) this.browse("Ship");
  }

  /** A click on a hex goes to the question first, and otherwise selects the next ship there. */
  click(at: Hex) {
    if (this.talk.aim.value) return this.talk.ping(at);
    if (this.desk.fill(at) || this.question.value?.click(at)) return;
    if (this.desk.isInUse) return this.desk.pick(at);
    const ships = this.shipsAt(at);
    const ship = ships[ships.findIndex(({ id }) => id === this.selected.value) + 1] ?? ships[0];
    if (ship) this.select(ship.id);
  }

  /** Sends one command at a time, so that a double click cannot answer twice. */
  command(command: Command) {
    if (command.type === "answer") {
      this.browsing.value = false;
      this.answeredAt.value = this.playback.log.value.length;
    }
    this.missedFrom.value = null;
    if (!this.awaitingReply.value) this.awaitingReply.value = this.connection.send(command);
  }

  undo() {
    if (this.latest.can_undo) this.command({ type: "undo", question: this.latest.undoes });
  }

  /** Gives ships of one side to a bot, or back to the person. */
  give(sheets: RecordSheet[], player: string) {
    const [side, ships] = [sheets[0]?.side, sheets.map(({ piece }) => piece)];
    if (side) this.connection.send({ type: "hand-over", side, ships, player });
  }

  handOver(next: string) {
    const { name, sides } = this.chart;
    this.seat.vacate({ type: "cover", name, sides, pass_to: next }, this.latest.side);
  }

  takeSeat(side: string) {
    this.seat.claim(side);
    this.command({ type: "take-seat", side });
  }

  receive(reply: Reply) {
    batch(() => receive(this, reply));
  }
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This belongs on the table's page.");
  return table;
}
