import { useEffect, useState } from "preact/hooks";
import { Refused } from "../server/api";
import { useFetched } from "../ui/useFetched";

const EVERY_MS = 500;

/** Fetches again and again while `isChanging`, or the server is away, and when it is told to. */
export function usePolled<T>(fetch: () => Promise<T>, isChanging: (value: T) => boolean) {
  const [round, setRound] = useState(0);
  const [isRefused, setRefused] = useState(false);
  const refresh = () => setRound((last) => last + 1);
  const fetched = useFetched(async () => {
    setRefused(false);
    return fetch().catch((error) => {
      setRefused(error instanceof Refused);
      throw error;
    });
  }, [round]);
  useEffect(() => {
    const { value, error } = fetched;
    if (error ? isRefused : value === undefined || !isChanging(value)) return;
    const timer = setTimeout(refresh, error ? 4 * EVERY_MS : EVERY_MS);
    return () => clearTimeout(timer);
  }, [fetched]);
  return { ...fetched, refresh };
}
