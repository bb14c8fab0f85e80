import { useEffect, useMemo, useState } from "preact/hooks";

interface Fetched<T> {
  value?: T;
  error?: string;
}

/** Fetches again when an input changes. The last value stands until the next one arrives. */
export function useFetched<T>(fetch: () => Promise<T>, inputs: unknown[]) {
  const [round, setRound] = useState(0);
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useEffect(() => {
    let wanted = true;
    fetch().then(
      (value) => wanted && setFetched({ value }),
      (error: Error) => wanted && setFetched(({ value }) => ({ value, error: error.message })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return useMemo(() => ({ ...fetched, refresh: () => setRound((n) => n + 1) }), [fetched]);
}
