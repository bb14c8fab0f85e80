import type { Desk } from "../referee/desk";
import type { Table } from "../table";
import { talking } from "../together/aiming";
import type { Plot } from "./plot";
import type { Question } from "./question";
import { ARROWS, LEVELS, numberedSteps, withId } from "./steps";

const TEXT_BOX = "textarea, input:not([type])";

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
  if (target.matches(`select, [type=range], ${TEXT_BOX}`)) return false;
  return !(target.matches("a, button, input, summary") && (key === "Enter" || key === " "));
}

function actionFor(table: Table, { key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (ctrlKey || metaKey || altKey) return key === "z" && !altKey ? () => table.undo() : null;
  const talk = talking(table, key);
  if (talk || table.talk.aim.value) return talk;
  if (table.desk.isInUse && table.desk.form.value) return filling(table.desk, key);
  const [question, next] = [table.question.value, table.nextToSit.value];
  if (next) return key === "Enter" ? () => table.handOver(next) : null;
  if (!question) return key === "Escape" ? () => table.playback.skip() : null;
  const { hints } = table;
  if (key === "Escape") return () => (hints.shown.value ? hints.dismiss() : question.cancel());
  if (key === "h") return () => (hints.shown.value ? hints.take() : hints.ask());
  const offer = isDigit(key) && question.numbered.value[Number(key) - 1];
  if (offer) return () => question.answer(offer.id);
  // Enter presses a button, so that button must be in sight.
  if (key === "Enter" && question.plot && !question.helm.value) return null;
  return (
    (question.plot && steering(question.plot, key)) ??
    passing(question, key) ??
    (/^[a-z]$/.test(key) ? () => question.unfoldNext(key) : null)
  );
}

/** A click on the map takes the focus from the referee's form, but the keys are still the form's. */
function filling(desk: Desk, key: string) {
  if (key === "Escape") return () => desk.open(null);
  return key === "Enter" ? () => desk.send() : null;
}

function steering(plot: Plot, key: string) {
  const arrow = ARROWS.find((arrow) => arrow.key === key);
  if (arrow) return () => plot.steer(withId(arrow.step));
  const level = plot.plan.value.altitude !== null && LEVELS.find((level) => level.key === key);
  if (level) return () => plot.changeLevel(level.step);
  if (isDigit(key)) return () => plot.steer((steps) => numberedSteps(steps)[Number(key) - 1]);
  if (key === "ArrowDown") return () => plot.astern();
  if (key === "Backspace") return () => plot.stepBack();
  if (key === "p") return () => plot.togglePause();
  return key === "Enter" && !plot.perilous.value ? () => plot.commit() : null;
}

function passing(question: Question, key: string) {
  const { pass, plot } = question;
  if (plot?.underWay.value) return null;
  return pass && (key === "Enter" || key === " ") ? () => question.answer(pass.id) : null;
}

function isDigit(key: string): boolean {
  return /^[1-9]$/.test(key);
}

/** A clicked control gives up the focus, or the next Enter would press it again. */
export function releaseFocus({ detail }: MouseEvent) {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && focused.matches("a, button, input[type]")) {
    focused.blur();
  }
}
