import { batch, computed, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Assessment, Edit, Opened, Text, Work } from "../server/wire";
import { type Entry, edited, type Route, routeKey, valueAt } from "./edits";
import { keep, kept } from "./keeping";

/** Where a design is kept: in the host's packs, or in a campaign. */
export interface Yard {
  reopen(work: Work): Promise<Opened>;
  assess(work: Work): Promise<Assessment>;
  save(work: Work): Promise<Opened>;
  text(work: Work): Promise<Text>;
  /** Of the editor of a design that has been saved. */
  address(work: Work): string;
  /** For its download, where its name would not do. */
  fileStem?(work: Work): string;
}

/** One design in the editor. Its form, its costs and its faults are all the server's verdict. */
export class Draft {
  readonly opened: Signal<Opened>;
  readonly work: Signal<Work>;
  readonly verdict = signal<Assessment | null>(null);
  readonly error = signal("");
  /** A click has changed the design, and the form's other choices may no longer fit it. */
  readonly settling = signal(false);
  readonly past = signal<Entry[]>([]);
  readonly isChanged = computed(
    () => JSON.stringify(this.work.value.table) !== JSON.stringify(this.opened.value.work.table),
  );
  private asking = false;
  private typingAt = "";

  constructor(
    readonly yard: Yard,
    opened: Opened,
    private address: string,
    readonly trouble = "",
  ) {
    this.opened = signal(opened);
    this.work = signal(kept(address) ?? opened.work);
    this.assess();
  }

  get name(): string {
    return String(this.at(["name"]) || `Unnamed ${this.opened.value.one}`);
  }

  get isSound(): boolean {
    return !this.verdict.value?.findings.some(({ is_fault }) => is_fault);
  }

  at(route: Route): unknown {
    return valueAt(this.work.value.table, route);
  }

  choose(edits: Edit[]) {
    if (this.settling.value || !edits.length) return;
    this.settling.value = true;
    this.change(edits, "");
  }

  /** A run of changes to one field is undone as one. */
  write(route: Route, value: unknown) {
    this.change([{ route, value }], routeKey(route));
  }

  undo() {
    const table = this.past.value.at(-1);
    if (!table) return;
    this.typingAt = "";
    this.past.value = this.past.value.slice(0, -1);
    this.adopt({ ...this.work.value, table });
  }

  /** Goes back to what is saved. That too can be undone. */
  async discard() {
    const work = this.work.value;
    // If it cannot be opened again, what it was when it was opened will do.
    if (work.id) this.opened.value = await this.yard.reopen(work).catch(() => this.opened.value);
    this.typingAt = "";
    this.past.value = [...this.past.value, this.work.value.table];
    this.adopt(this.opened.value.work);
  }

  async save(overrule = false) {
    const sent = this.work.value;
    const opened = await this.yard.save(overrule ? { ...sent, revision: "" } : sent);
    keep(this.address, null);
    this.address = this.yard.address(opened.work);
    history.replaceState(null, "", this.address);
    const { table } = this.work.value === sent ? opened.work : this.work.value;
    batch(() => {
      this.opened.value = opened;
      this.adopt({ ...opened.work, table });
    });
  }

  private change(edits: Edit[], typingAt: string) {
    const { table } = this.work.value;
    if (!typingAt || typingAt !== this.typingAt) this.past.value = [...this.past.value, table];
    this.typingAt = typingAt;
    this.adopt({ ...this.work.value, table: edited(table, edits) });
  }

  private adopt(work: Work) {
    this.work.value = work;
    const isKept = keep(this.address, this.isChanged.value ? work : null);
    this.assess(isKept ? "" : "This browser cannot keep your changes. Save them before you leave.");
  }

  /** One request at a time, until the verdict is on the design as it now stands. */
  private async assess(warning = "") {
    if (this.asking) return;
    this.asking = true;
    const work = this.work.value;
    const verdict = await this.yard.assess(work).catch((error: Error) => error);
    this.asking = false;
    if (work !== this.work.value) return void this.assess(warning);
    batch(() => {
      this.error.value = verdict instanceof Error ? verdict.message : warning;
      if (!(verdict instanceof Error)) this.show(verdict);
      this.settling.value = false;
    });
  }

  /** The form is not changed for a makeshift one under the hands of someone who is typing. */
  private show(verdict: Assessment) {
    if (verdict.amended) this.work.value = { ...this.work.value, table: verdict.amended };
    const form = verdict.is_makeshift && this.typingAt && this.verdict.value?.form;
    this.verdict.value = form ? { ...verdict, form } : verdict;
  }
}

export const DraftContext = createContext<Draft | null>(null);

export function useDraft(): Draft {
  const draft = useContext(DraftContext);
  if (!draft) throw new Error("There is no design here.");
  return draft;
}
