import { batch, computed, signal } from "@preact/signals";
import type { Hex, Offer, Plan } from "../../server/wire";
import { complain } from "../../ui/Notice";
import { hexName } from "../map/hexes";
import { type Ending, endingsByHex, routeTo } from "./endings";
import { PAUSE, REVERSE, STOP, withId } from "./steps";

interface Referee {
  isAsking(): boolean;
  plan(steps: string[], onward: boolean): Promise<Plan>;
  commit(steps: string[]): void;
}

/** A move being plotted, by pointing or by steering. Nothing happens until it is committed. */
export class Plot {
  /** The steps steered so far, and the referee's plan for them. */
  readonly steered = signal<string[]>([]);
  readonly plan;
  readonly endings = computed(() => endingsByHex(this.plan.value));

  readonly hovered = signal<Hex | null>(null);
  /** An ending in the hex that has been picked. */
  readonly aimed = signal<Ending | null>(null);
  readonly previewed = computed(() => this.aimed.value ?? this.endingsAt(this.hovered.value)[0]);
  readonly underWay = computed(() => this.aimed.value !== null || this.steered.value.length > 0);
  /** To stay put would do harm, so a stray key must not choose it. */
  readonly perilous = computed(() => !this.underWay.value && this.plan.value.warning !== "");
  /** The player wants to halt and act at the end of the path, and keep the rest of the move. */
  readonly pausing = signal(false);

  /** The poses that the ship would pass through. */
  readonly trail = computed(() => {
    const [plan, ending] = [this.plan.value, this.previewed.value];
    return [...plan.trail, ...(ending ? routeTo(plan, ending).poses : [])];
  });

  /** The plan whose shots and field of fire are on show. */
  readonly prospect = computed(() => {
    if (this.aimed.value) return this.prospects.value.get(this.aimed.value);
    return this.steered.value.length && !this.previewed.value ? this.plan.value : undefined;
  });

  private readonly prospects = signal(new Map<Ending, Plan>());
  /** Each key or click waits for the plan that the one before it asked for, so none is lost. */
  private queue = Promise.resolve();

  constructor(
    private readonly start: Plan,
    private readonly referee: Referee,
  ) {
    this.plan = signal(start);
  }

  endingsAt(at: Hex | null): Ending[] {
    return (at && this.endings.value.get(hexName(at))) ?? [];
  }

  /** Says whether the move can end in that hex. */
  pick(at: Hex): boolean {
    const [best] = this.endingsAt(at);
    if (best) this.aim(best);
    else this.aimed.value = null;
    return best !== undefined;
  }

  aim(ending: Ending) {
    this.aimed.value = ending;
    this.enqueue(async () => {
      if (this.aimed.value !== ending || this.prospects.value.has(ending)) return;
      const plan = await this.referee.plan(this.stepsTo(ending), false);
      this.prospects.value = new Map(this.prospects.value).set(ending, plan);
    });
  }

  /** Commits to an ending, or else to the one aimed at, or else to the steps steered so far. */
  commit(chosen?: Ending) {
    this.enqueue(async () => {
      const ending = chosen ?? this.aimed.value;
      const steps = ending ? this.stepsTo(ending) : this.steered.value;
      const finish = ending ? finishFor(ending) : this.plan.value.finish;
      if (await this.pausesAfter(steps)) this.referee.commit([...steps, PAUSE]);
      else if (finish) this.referee.commit([...steps, ...finish]);
    });
  }

  /** Takes the step that `choose` finds among those that are legal by then. */
  steer(choose: (steps: Offer[]) => Offer | undefined) {
    this.enqueue(async () => {
      const step = choose(this.plan.value.steps);
      if (step) await this.replan([...this.steered.value, step.id]);
    });
  }

  /** Climbs or dives on the way to the hex that has been picked, if that is still in reach. */
  changeLevel(step: string) {
    this.enqueue(async () => {
      if (!withId(step)(this.plan.value.steps)) return;
      const aimed = this.aimed.value;
      await this.replan([...this.steered.value, step]);
      const endings = this.endingsAt(aimed?.at ?? null);
      const ending = endings.find(({ facing }) => facing === aimed?.facing) ?? endings[0];
      if (ending) this.aim(ending);
    });
  }

  togglePause() {
    this.pausing.value = !this.pausing.value;
  }

  /** Goes astern if the ship may, and otherwise takes back the last step. */
  astern() {
    this.enqueue(() => {
      const [steered, reverse] = [this.steered.value, withId(REVERSE)(this.plan.value.steps)];
      return this.replan(reverse ? [...steered, REVERSE] : steered.slice(0, -1));
    });
  }

  stepBack() {
    this.enqueue(() => this.replan(this.steered.value.slice(0, -1)));
  }

  cancel() {
    if (this.aimed.value) this.aimed.value = null;
    else this.enqueue(() => this.replan([]));
  }

  abandon() {
    if (this.underWay.value) this.enqueue(() => this.replan([]));
  }

  private stepsTo(ending: Ending): string[] {
    return [...this.steered.value, ...routeTo(this.plan.value, ending).steps];
  }

  private async pausesAfter(steps: string[]): Promise<boolean> {
    if (!this.pausing.value || !steps.length) return false;
    return Boolean(withId(PAUSE)((await this.referee.plan(steps, false)).steps));
  }

  private enqueue(action: () => void | Promise<void>) {
    this.queue = this.queue
      .then(() => (this.referee.isAsking() ? action() : undefined))
      .catch(complain);
  }

  private async replan(steps: string[]) {
    const plan = steps.length ? await this.referee.plan(steps, true) : this.start;
    batch(() => {
      this.steered.value = steps;
      this.plan.value = plan;
      this.hovered.value = null;
      this.aimed.value = null;
    });
  }
}

/** After a risk the referee asks again, so only a sure path says that it stops. */
function finishFor({ risk }: Ending): string[] {
  return risk === "sure" ? [STOP] : [];
}
