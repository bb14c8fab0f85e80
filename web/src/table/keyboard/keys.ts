/** What each key does at the table. KeysDialog tells the player. */

import { isShortcut, isTextBox } from "../../ui/shortcuts";
import type { Plot } from "../question/plot";
import type { Question } from "../question/question";
import { ARROWS, LEVELS, numberedSteps, withId } from "../question/steps";
import type { Desk } from "../referee/desk";
import type { Table } from "../table";
import { talking } from "../together/aiming";
import { focusOption, restFocus } from "./focus";
import { keysListed } from "./KeysDialog";

const PRESSED = "a, button, input, summary, .tab-panel";
const SCROLLED = "[type=range], [role=tablist], .tab-panel";
const ONWARD: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export function onKey(table: Table, event: KeyboardEvent) {
  const isBehind = table.seat.cover.value || document.querySelector("dialog[open]");
  if (isBehind || event.defaultPrevented) return;
  if (isKept(event)) return event.key === "Escape" ? restFocus() : undefined;
  const action = actionFor(table, event);
  if (!action) return;
  event.preventDefault();
  // A held arrow flies on, but a held Enter must not answer questions unseen.
  if (event.repeat && !/^Arrow|^Backspace/.test(event.key)) return;
  const focused = document.activeElement;
  action();
  // Or the Enter that is to make the move would press whatever had the focus.
  if (document.activeElement === focused) restFocus();
}

/** A control that has the focus keeps the keys that work it. Esc leaves one that keeps many. */
function isKept({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isTextBox(target)) return true;
  if (key === "Enter" || key === " ") return target.closest(PRESSED) !== null;
  return (key in ONWARD || key === "Escape") && target.closest(SCROLLED) !== null;
}

function actionFor(table: Table, event: KeyboardEvent) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const isCharacter = /^\S$/.test(event.key);
  const key = isCharacter ? event.key.toLowerCase() : event.key;
  const isUndo = key === "z" && !altKey && !shiftKey;
  if (ctrlKey || metaKey || altKey) return isUndo ? () => table.undo() : null;
  if (isCharacter && !isShortcut(event)) return null;
  if (key === "?") return listKeys;
  const talk = talking(table, key);
  if (talk || table.talk.aim.value) return talk;
  if (table.desk.isInUse && table.desk.form.value) return filling(table.desk, key);
  const [question, next] = [table.question.value, table.nextToSit.value];
  if (next) return key === "Enter" ? () => table.handOver(next) : null;
  if (!question) return key === "Escape" ? () => table.playback.skip() : null;
  const { hints } = table;
  if (key === "Escape") return () => (hints.shown.value ? hints.dismiss() : question.cancel());
  if (key === "h") return () => (hints.shown.value ? hints.take() : hints.ask());
  return answering(question, key);
}

function listKeys() {
  keysListed.value = true;
}

/** A click on the map takes the focus from the referee's form, but the keys are still the form's. */
function filling(desk: Desk, key: string) {
  if (key === "Escape") return () => desk.open(null);
  return key === "Enter" ? () => desk.send() : null;
}

/** A key works only the controls that are in sight. */
function answering(question: Question, key: string) {
  const offer = isDigit(key) && question.numbered.value[Number(key) - 1];
  if (offer) return () => question.answer(offer.id);
  const helm = question.helm.value;
  return (
    (helm ? steering(helm, key) : choosing(question, key)) ??
    passing(question, key) ??
    (/^[a-z]$/.test(key) ? () => question.unfoldNext(key) : null)
  );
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

function choosing(question: Question, key: string) {
  const [step, picked] = [ONWARD[key], question.picked.value];
  if (step) return question.places.length ? () => question.nudge(key) : () => focusOption(step);
  return key === "Enter" && picked ? () => question.answer(picked.id) : null;
}

function passing(question: Question, key: string) {
  const { pass, plot, places } = question;
  const isMeant = key === " " || (key === "Enter" && !plot && !places.length);
  return pass && isMeant && !plot?.underWay.value ? () => question.answer(pass.id) : null;
}

function isDigit(key: string): boolean {
  return /^[1-9]$/.test(key);
}
