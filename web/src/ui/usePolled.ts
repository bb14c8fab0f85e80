import { useEffect, useState } from "preact/hooks";
import { Refused } from "../server/api";
import { useFetched } from "./useFetched";

const AWAY_MS = 2000;
const TOO_FAST = 429;

/** Fetches again and again while `isChanging`, or the server is away, and when it is told to. */
export function usePolled<T>(
  fetch: () => Promise<T>,
  isChanging: (value: T) => boolean,
  everyMs = 500,
) {
  const [round, setRound] = useState(0);
  const [isRefused, setRefused] = useState(false);
  const refresh = () => setRound((last) => last + 1);
  const fetched = useFetched(async () => {
    setRefused(false);
    return fetch().catch((error) => {
      setRefused(error instanceof Refused && error.status < 500 && error.status !== TOO_FAST);
      throw error;
    });
  }, [round]);
  useEffect(() => {
    const { value, error } = fetched;
    if (error ? isRefused : value === undefined || !isChanging(value)) return;
    const timer = setTimeout(refresh, error ? AWAY_MS : everyMs);
    return () => clearTimeout(timer);
  }, [fetched]);
  return { ...fetched, refresh };
}
