import { identity } from "../links/keyring";
import { recall, remember } from "../ui/stored";

const STORED_AS = "starhex.bookmarks";
const FORMAT = 1;
const MOST_KEPT = 100;

interface Marks {
  seat: string;
  /** By view, the last moment that was watched. */
  watched: Record<string, number>;
  /** The time of the last line of chat that was read. */
  read: string;
}

/** How far one seat had got in one battle, kept for the next time that it is opened. */
export class Bookmarks {
  private readonly marks: Marks;

  constructor(battle: string) {
    const seat = `${battle}/${identity}`;
    this.marks = kept().find((marks) => marks.seat === seat) ?? { seat, watched: {}, read: "" };
  }

  get read(): string {
    return this.marks.read;
  }

  set read(at: string) {
    this.marks.read = at;
    this.keep();
  }

  watched(view: string): number | undefined {
    return this.marks.watched[view];
  }

  place(view: string, moment: number) {
    if (moment === this.watched(view)) return;
    this.marks.watched[view] = moment;
    this.keep();
  }

  private keep() {
    const others = kept().filter(({ seat }) => seat !== this.marks.seat);
    remember(STORED_AS, FORMAT, [this.marks, ...others].slice(0, MOST_KEPT));
  }
}

function kept(): Marks[] {
  return recall<Marks[]>(STORED_AS, FORMAT) ?? [];
}
