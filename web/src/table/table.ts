import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, PERSON } from "../server/api";
import { type Command, Connection, type Reply } from "../server/connection";
import type { Chart, Hex, Layer, Piece, RecordSheet, Update } from "../server/wire";
import { type Livery, livery } from "../ui/livery";
import { complain } from "../ui/Notice";
import { Camera } from "./map/camera";
import { sameHex } from "./map/hexes";
import { Playback } from "./playback/playback";
import { Stage } from "./playback/stage";
import { Hints } from "./question/hints";
import { Question } from "./question/question";
import { Seat } from "./seat";

export type Tab = "Log" | "Ship" | "Orders" | "Bots";

/** Between the answers of bots that have every ship, so that there is time to take one back. */
const BREATH_MS = 300;

/** One battle as this screen knows it, and what the player is looking at. */
export class Table {
  readonly camera = new Camera();
  readonly stage = new Stage(this.camera);
  readonly playback = new Playback(this.stage);
  readonly seat = new Seat(this.playback);
  readonly hints = new Hints(this);
  readonly connection: Connection;

  readonly update = signal<Update | null>(null);
  /** Why the battle could not be opened. */
  readonly failure = signal<string | undefined>(undefined);
  readonly awaitingReply = signal(false);

  readonly tab = signal<Tab>("Log");
  /** A narrow screen has room for the question or for a tab. This says that it is the tab. */
  readonly browsing = signal(false);
  readonly selected = signal<string | null>(null);
  readonly layers = signal<Layer[]>([]);
  /** The ship whose attack was the last answer given. */
  attacker: string | null | undefined;

  /** The open question, once the player has seen all that led up to it. */
  readonly question = computed((): Question | undefined => {
    const ask = this.playback.live.value ? this.update.value?.decisions[0] : undefined;
    return ask && new Question(ask, this);
  });
  /** The side that must take the seat, once the one in it has seen all that it did. */
  readonly nextToSit = computed(() => this.playback.live.value && this.update.value?.pass_to);
  readonly outcome = computed(() => (this.playback.live.value ? this.update.value?.outcome : null));
  readonly sharedScreen = computed(() => {
    const players = Object.values(this.update.value?.players ?? {});
    return players.filter((player) => player === PERSON).length > 1;
  });

  constructor(
    readonly id: string,
    private readonly fromStart: boolean,
  ) {
    this.connection = new Connection(api.socketUrl(id), (reply) => this.receive(reply));
    // A hint that was on its way is lost with the socket.
    this.connection.state.subscribe(() => this.hints.dismiss());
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

  livery(side: string | null): Livery {
    return livery(this.chart.sides, side);
  }

  sideName(side: string | null): string {
    return this.chart.sides.find(({ id }) => id === side)?.name ?? "";
  }

  browse(tab: Tab) {
    this.tab.value = tab;
    this.browsing.value = true;
  }

  select(ship: string) {
    this.selected.value = ship;
    this.browse("Ship");
  }

  /** A click on a hex goes to the question first, and otherwise selects the next ship there. */
  click(at: Hex) {
    if (this.question.value?.click(at)) return;
    const ships = this.shipsAt(at);
    const ship = ships[ships.findIndex(({ id }) => id === this.selected.value) + 1] ?? ships[0];
    if (ship) this.select(ship.id);
  }

  /** Sends one command at a time, so that a double click cannot answer twice. */
  command(command: Command) {
    if (command.type === "answer") this.browsing.value = false;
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

  /** An effect: bots that have paused go on once the player has seen all that they did. */
  keepUp() {
    if (!this.update.value?.paused || !this.playback.live.value || this.seat.cover.value) return;
    const timer = setTimeout(() => this.connection.send({ type: "carry-on" }), BREATH_MS);
    return () => clearTimeout(timer);
  }

  handOver(next: string) {
    const { name, sides } = this.chart;
    this.seat.vacate({ type: "cover", name, sides, pass_to: next }, this.latest.side);
  }

  takeSeat(side: string) {
    this.seat.claim(side);
    this.command({ type: "take-seat", side });
  }

  leave() {
    this.connection.close();
    this.playback.stop();
  }

  private receive(reply: Reply) {
    if (reply.type === "hint") return this.hints.receive(reply);
    batch(() => {
      this.awaitingReply.value = false;
      this.hints.keepOnlyFor(reply.type === "update" ? reply.decisions[0] : undefined);
      if (reply.type === "update") this.apply(reply);
      else if (reply.type === "cover") this.seat.vacate(reply, this.update.value?.side);
      else if (this.update.value || this.seat.cover.value) complain(reply);
      else this.failure.value = reply.message;
    });
  }

  private apply(update: Update) {
    const opening = !this.update.value;
    this.update.value = update;
    this.playback.receive(update.keep, update.moments);
    if (this.seat.admits(update) || opening) this.sitDown(update, opening);
  }

  /** Plays what this side has yet to see. What the last side was looking at is its own affair. */
  private sitDown({ side, outcome }: Update, opening: boolean) {
    this.selected.value = null;
    this.browsing.value = false;
    this.tab.value = "Log";
    if (outcome && (this.fromStart || !opening)) this.playback.restart();
    else this.playback.catchUp(this.seat.bookmark(side) ?? (this.fromStart ? 0 : Infinity));
  }
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This belongs on the table's page.");
  return table;
}
