import { batch, computed, signal } from "@preact/signals";
import { get } from "../../server/api";
import type { Hex, Intervention, Interventions } from "../../server/wire";
import { complain } from "../../ui/Notice";
import { hexName, hexNamed } from "../map/hexes";
import type { Table } from "../table";

export type Blank = Intervention["blanks"][number];
export type Written = Blank["value"];

/** Bots may answer many times a second, and the forms need only follow the last. */
const LULL_MS = 120;

/** The referee's forms, and the one that she is filling in. */
export class Desk {
  readonly offered = signal<Interventions | null>(null);
  private readonly opened = signal<{ piece: string; form: string } | null>(null);
  /** Only what she has changed is sent, so that a stale form undoes nothing that play has done. */
  private readonly written = signal<Record<string, Written>>({});
  /** From the sending of a form until its outcome is known. */
  readonly isBusy = signal(false);

  /** The selected piece, for as long as the battle has it. Empty for the whole battle. */
  readonly subject = computed(() => {
    const id = this.table.selected.value;
    const { sheets } = this.table.playback.scene.value;
    return id && (this.table.piece(id) || sheets.some(({ piece }) => piece === id)) ? id : "";
  });
  readonly forms = computed(() =>
    this.offered.value?.piece === this.subject.value ? this.offered.value.forms : [],
  );
  readonly form = computed(() => {
    const opened = this.opened.value;
    const isOurs = opened?.piece === this.subject.value;
    return this.forms.value.find(({ id }) => isOurs && id === opened.form);
  });
  /** The blank that a click on the map fills in. */
  readonly pointer = computed(() =>
    this.form.value?.blanks.find(({ kind }) => kind === "hex" || kind === "piece"),
  );

  constructor(private readonly table: Table) {}

  get isInUse(): boolean {
    return this.table.update.value?.role === "referee" && this.table.isShowing("Referee");
  }

  /** The hex and radius that the open form is about. */
  get patch(): { at: Hex; radius: number } | undefined {
    const blank = this.isInUse && this.pointer.value;
    if (!blank) return undefined;
    const value = String(this.valueOf(blank));
    const at = blank.kind === "hex" ? hexNamed(value) : this.table.piece(value)?.at;
    const around = this.form.value?.blanks.find(
      (b) => "radius" in blank && b.name === blank.radius,
    );
    return at && { at, radius: (around && Number(this.valueOf(around))) || 0 };
  }

  valueOf(blank: Blank): Written {
    return this.written.value[blank.name] ?? blank.value;
  }

  write({ name, value: usual }: Blank, value: Written) {
    const { [name]: _, ...others } = this.written.value;
    this.written.value = value === usual ? others : { ...others, [name]: value };
  }

  open(form: string | null) {
    batch(() => {
      this.opened.value = form ? { piece: this.subject.value, form } : null;
      this.written.value = {};
      this.isBusy.value = false;
    });
  }

  /** Brings up one of the whole battle's forms from elsewhere on the page. */
  turnTo(form: string) {
    this.table.selected.value = null;
    this.table.browse("Referee");
    this.open(form);
  }

  /** Says whether the open form has taken a click on the map. */
  fill(at: Hex): boolean {
    const blank = this.isInUse && this.pointer.value;
    if (!blank) return false;
    if (blank.kind === "hex") this.write(blank, hexName(at));
    if (blank.kind === "piece") {
      const ids = this.table.shipsAt(at).map(({ id }) => id);
      const listed = ids.filter((id) => blank.options.some((option) => option.id === id));
      const next = after(listed, String(this.valueOf(blank)));
      if (next) this.write(blank, next);
    }
    return true;
  }

  /** Takes the next piece of any kind in a hex, or with none the whole battle. */
  pick(at: Hex) {
    const ids = this.table.piecesAt(at).map(({ id, double_of }) => double_of ?? id);
    this.table.selected.value = after([...new Set(ids)], this.subject.value) ?? null;
  }

  send() {
    const [form, offered] = [this.form.value, this.offered.value];
    if (!form || !offered || this.isBusy.value || this.table.awaitingReply.value) return;
    const { made, piece } = offered;
    const given = form.blanks.filter(({ name }) => name in this.written.value);
    const values = Object.fromEntries(given.map((blank) => [blank.name, this.valueOf(blank)]));
    this.table.command({ type: "intervene", made, piece, form: form.id, values });
    this.isBusy.value = this.table.awaitingReply.value;
  }

  /** An effect: keeps the forms in step with the battle while they are in sight. */
  keepUp() {
    if (!this.isInUse || this.table.awaitingReply.value) return;
    const piece = this.subject.value;
    const isUrgent = this.isBusy.peek() || this.offered.peek()?.piece !== piece;
    let isWanted = true;
    const fetch = async () => {
      const path = `battles/${this.table.id}/interventions?piece=${encodeURIComponent(piece)}`;
      const offered = await get<Interventions>(path).catch(complain);
      if (isWanted) this.receive(offered || this.offered.value);
    };
    const timer = setTimeout(fetch, isUrgent ? 0 : LULL_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }

  /** A form that has been obeyed is put away, so that a doubled click finds no button. */
  private receive(offered: Interventions | null) {
    batch(() => {
      if (this.isBusy.value && offered?.made !== this.offered.value?.made) this.open(null);
      this.offered.value = offered;
      this.isBusy.value = false;
    });
  }
}

function after(ids: string[], id: string): string | undefined {
  return ids[ids.indexOf(id) + 1] ?? ids[0];
}
