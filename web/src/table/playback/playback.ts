import { batch, computed, signal } from "@preact/signals";
import type { Moment } from "../../server/wire";
import { motion, pace } from "./speed";
import type { Stage } from "./stage";
import { BLANK, extended, type Frame } from "./timeline";
import { tracesUpTo } from "./traces";

/** A replay with no animation still has to be seen. */
const INSTANT_REPLAY_MS = 200;
/** At normal speed, for a moment that is shown and not acted out. */
const READING_MS = 900;

/** A cursor over a battle's moments. Live play and replay are both the cursor running forward. */
export class Playback {
  readonly frames = signal<Frame[]>([]);
  readonly cursor = signal(0);
  readonly playing = signal(true);
  /** The player has wound the battle back, rather than waiting for it to catch up. */
  readonly replaying = signal(false);

  readonly last = computed(() => this.frames.value.length - 1);
  readonly live = computed(() => this.cursor.value === this.last.value);
  readonly frame = computed(() => this.frames.value[this.cursor.value] ?? BLANK);
  readonly scene = computed(() => this.frame.value.scene);
  readonly traces = computed(() => tracesUpTo(this.frames.value, this.cursor.value));
  readonly log = computed(() =>
    this.lines.value.slice(0, this.frame.value.told + this.stage.linesBegun.value),
  );

  private readonly lines = computed(() => this.frames.value.flatMap(({ lines }) => lines));
  private running: AbortController | null = null;

  constructor(private readonly stage: Stage) {}

  receive(keep: number, moments: Moment[]) {
    this.frames.value = extended(this.frames.value, keep, moments);
    if (this.cursor.value >= this.last.value) this.skip();
    else if (this.playing.value) this.play();
  }

  play() {
    this.playing.value = true;
    if (!pace.value && !this.replaying.value) this.skip();
    else if (!this.running) void this.run();
  }

  pause() {
    this.seek(this.cursor.value);
  }

  skip() {
    this.seek(this.last.value);
  }

  restart() {
    this.seek(0);
    this.play();
  }

  /** Plays on from a moment, as if all after it were only now happening. */
  catchUp(from: number) {
    this.seek(from);
    this.replaying.value = false;
    this.play();
  }

  seek(index: number) {
    this.stop();
    batch(() => {
      this.stage.clear();
      this.cursor.value = Math.max(0, Math.min(index, this.last.value));
      this.playing.value = this.live.value;
      this.replaying.value = !this.live.value;
    });
  }

  stop() {
    this.running?.abort();
    this.running = null;
  }

  private async run() {
    this.running = new AbortController();
    const cut = this.running.signal;
    while (!this.live.value) {
      const next = this.frames.value[this.cursor.value + 1] ?? BLANK;
      if (motion.value) await this.stage.act(this.scene.value, next, cut);
      else await this.dwell();
      if (cut.aborted) return;
      batch(() => {
        this.stage.settle();
        this.cursor.value += 1;
      });
    }
    this.running = null;
    this.replaying.value = false;
  }

  /** Leaves the moment on show for long enough to be taken in. */
  private async dwell() {
    const isEventful = this.frame.value.lines.some(({ cues }) => cues.length > 0);
    const reading = isEventful ? READING_MS * pace.value : 0;
    const ms = Math.max(reading, this.replaying.value ? INSTANT_REPLAY_MS : 0);
    if (ms) await new Promise((go) => setTimeout(go, ms));
  }
}
