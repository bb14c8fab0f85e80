import { useState } from "preact/hooks";

const memory = new Map<string, object>();

/** A form's entries, which are still there when one comes back from its report. */
export function useEntries<T extends object>(form: string, blank: T) {
  const [entries, setEntries] = useState((memory.get(form) as T | undefined) ?? blank);
  memory.set(form, entries);
  const change = (changes: Partial<T>) => setEntries((last) => ({ ...last, ...changes }));
  return [entries, change] as const;
}
