import { recall, remember } from "../ui/stored";

const RECORD = "starhex.lessons";

/** The names of the lessons in which this browser has met every topic, or played to the end. */
export function finishedLessons(): string[] {
  return recall<string[]>(RECORD, 1) ?? [];
}

export function noteFinished(lesson: string) {
  remember(RECORD, 1, [...new Set([...finishedLessons(), lesson])]);
}
