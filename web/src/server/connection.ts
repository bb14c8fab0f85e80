import { signal } from "@preact/signals";
import { ownKey } from "../links/keyring";
import type {
  Answer,
  AskHint,
  CarryOn,
  Chat,
  Company,
  Cover,
  HandOver,
  Hint,
  Intervene,
  Ping,
  Pinged,
  ProposeRewind,
  Refusal,
  RunSide,
  Say,
  SetOrder,
  StandIn,
  TakeSeat,
  Undo,
  Update,
  Vote,
} from "./wire";

export type Command =
  | Answer
  | SetOrder
  | Undo
  | TakeSeat
  | HandOver
  | CarryOn
  | AskHint
  | ProposeRewind
  | Vote
  | StandIn
  | RunSide
  | Intervene
  | Say
  | Ping;
export type Reply = Update | Cover | Hint | Company | Chat | Pinged | Refusal;

/** The code with which the server closes the socket of a battle that it cannot open. */
const GONE = 4404;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;

/** A socket that opens itself again whenever it drops. */
export class Connection {
  readonly state = signal<"sound" | "lost" | "gone">("sound");
  private socket?: WebSocket;
  private retry?: number;
  private patience = FIRST_RETRY_MS;

  constructor(
    private readonly url: string,
    private readonly receive: (reply: Reply) => void,
  ) {}

  open() {
    // A socket can set no header, and a key is never put in an address.
    const key = ownKey();
    this.socket = new WebSocket(this.url, key ? ["starhex", `key.${key}`] : []);
    this.socket.onmessage = ({ data }) => {
      this.state.value = "sound";
      this.patience = FIRST_RETRY_MS;
      this.receive(JSON.parse(data));
    };
    this.socket.onclose = ({ code }) => {
      this.state.value = code === GONE ? "gone" : "lost";
      if (code === GONE) return;
      this.retry = setTimeout(() => this.open(), this.patience);
      this.patience = Math.min(2 * this.patience, LONGEST_RETRY_MS);
    };
  }

  close() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  /** Connects afresh now, for a socket may be dead long before the browser finds that out. */
  revive() {
    if (this.state.value === "gone") return;
    this.close();
    this.state.value = "lost";
    this.open();
  }

  /** Says whether the command went. */
  send(command: Command): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(command));
    return true;
  }
}
