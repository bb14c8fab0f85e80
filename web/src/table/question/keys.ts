import type { Offer } from "../../server/wire";
import type { Table } from "../table";
import type { Plot } from "./plot";
import type { Question } from "./question";

/** The steps that have an arrow key. Any others take the number keys. */
export const ARROWS = [
  { step: "left", key: "ArrowLeft", glyph: "←", label: "Turn left" },
  { step: "ahead", key: "ArrowUp", glyph: "↑", label: "Ahead" },
  { step: "right", key: "ArrowRight", glyph: "→", label: "Turn right" },
];

export function numberedSteps(steps: Offer[]): Offer[] {
  return steps.filter(({ id }) => !ARROWS.some(({ step }) => step === id));
}

export function withId(wanted: string) {
  return (steps: Offer[]) => steps.find(({ id }) => id === wanted);
}

export function onKey(table: Table, event: KeyboardEvent) {
  const action = !table.seat.cover.value && isForTheTable(event) && actionFor(table, event);
  if (!action) return;
  event.preventDefault();
  // A held arrow flies on, but a held Enter must not answer questions unseen.
  if (!event.repeat || /^Arrow|^Backspace/.test(event.key)) action();
}

/** A control that has the focus keeps the keys that work it. */
function isForTheTable({ key, target }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return false;
  if (!(target instanceof Element)) return true;
  if (target.matches("select, [type=range]")) return false;
  return !(target.matches("a, button, input, summary") && (key === "Enter" || key === " "));
}

function actionFor(table: Table, { key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (ctrlKey || metaKey || altKey) return key === "z" && !altKey ? () => table.undo() : null;
  const [question, next] = [table.question.value, table.nextToSit.value];
  if (next) return key === "Enter" ? () => table.handOver(next) : null;
  if (!question) return key === "Escape" ? () => table.playback.skip() : null;
  if (key === "Escape") return () => question.cancel();
  return question.plot ? steering(question.plot, key) : choosing(question, key);
}

function steering(plot: Plot, key: string) {
  const arrow = ARROWS.find((arrow) => arrow.key === key);
  if (arrow) return () => plot.steer(withId(arrow.step));
  if (isDigit(key)) return () => plot.steer((steps) => numberedSteps(steps)[Number(key) - 1]);
  if (key === "Backspace" || key === "ArrowDown") return () => plot.back();
  return key === "Enter" ? () => plot.commit() : null;
}

function choosing(question: Question, key: string) {
  const passes = key === "Enter" || key === " ";
  const offer = passes ? question.pass : isDigit(key) && question.listed[Number(key) - 1];
  return offer ? () => question.answer(offer.id) : null;
}

function isDigit(key: string): boolean {
  return /^[1-9]$/.test(key);
}

/** A clicked control gives up the focus, or the next Enter would press it again. */
export function releaseFocus({ detail }: MouseEvent) {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && focused.matches("a, button, input")) {
    focused.blur();
  }
}
