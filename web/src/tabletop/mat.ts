import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Refused } from "../server/api";
import type { MatKey, MatShip, MatTap, MatView } from "../server/wire";
import { livery, painted } from "../ui/livery";
import { complain } from "../ui/Notice";
import { tabletop } from "./api";

const POLL_MS = 2000;
const PATIENCE_MS = 5000;

/** One table, kept in step with the server and so with the other phones at it. */
export class Mat {
  readonly latest = signal<MatView | null>(null);
  readonly trouble = signal("");
  private deafUntil = 0;

  constructor(readonly id: string) {}

  get view(): MatView {
    return this.latest.value as MatView;
  }

  /** Looks at the table now and then, and when the phone is unlocked. Gives the way to stop. */
  watch(): () => void {
    const look = () => document.hidden || this.look();
    const timer = setInterval(look, POLL_MS);
    document.addEventListener("visibilitychange", look);
    this.look();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }

  /** Whether the tap was taken. None is while the last is still on its way. */
  async send(tap: MatTap["tap"]): Promise<boolean> {
    if (performance.now() < this.deafUntil) return false;
    this.deafUntil = performance.now() + PATIENCE_MS;
    try {
      this.accept(await tabletop.tap(this.id, { revision: this.view.revision, tap }));
      return true;
    } catch (error) {
      complain(error as Error);
      await this.look();
      return false;
    } finally {
      this.deafUntil = 0;
    }
  }

  press({ id }: MatKey): Promise<boolean> {
    return this.send({ do: "press", key: id });
  }

  ship(id: string | undefined): MatShip | undefined {
    return this.view.ships.find(({ sheet }) => sheet.piece === id);
  }

  paint(side: string) {
    return painted(livery(this.view.sides, side));
  }

  private async look() {
    try {
      this.accept(await tabletop.look(this.id, this.latest.peek()?.revision ?? -1));
    } catch (error) {
      if (error instanceof Refused && error.status === 404) this.latest.value = null;
      this.trouble.value = (error as Error).message;
    }
  }

  private accept(view: MatView | null) {
    this.trouble.value = "";
    // A slow answer must not put an older table over a newer.
    if (view && view.revision > (this.latest.peek()?.revision ?? -1)) this.latest.value = view;
  }
}

export const MatContext = createContext<Mat | null>(null);

export function useMat(): Mat {
  return useContext(MatContext) as Mat;
}
