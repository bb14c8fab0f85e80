import { signal } from "@preact/signals";
import type { Cover, Update } from "../server/wire";
import type { Playback } from "./playback/playback";

/** Who is at the screen, when the people who share it have secrets from each other. */
export class Seat {
  /** While there is one, nothing of the battle is drawn. */
  readonly cover = signal<Cover | null>(null);
  private claimedBy: string | null = null;
  /** The last moment that each side saw before it left the screen. */
  private readonly bookmarks = new Map<string, number>();

  constructor(private readonly playback: Playback) {}

  /** Puts the cover up, noting how far the side that is leaving had watched. */
  vacate(cover: Cover, leaving?: string) {
    if (leaving && !this.cover.value) this.bookmarks.set(leaving, this.playback.last.value);
    this.playback.skip();
    this.cover.value = cover;
  }

  claim(side: string) {
    this.claimedBy = side;
  }

  /** Lifts the cover for the view that was asked for, or once it hides nothing. Says whether. */
  admits({ side, outcome, plays }: Update): boolean {
    const isNeedless = this.cover.value && (outcome || plays.length < 2);
    if (side !== this.claimedBy && !isNeedless) return false;
    this.claimedBy = null;
    this.cover.value = null;
    return true;
  }

  bookmark(side: string): number | undefined {
    return this.bookmarks.get(side);
  }
}
