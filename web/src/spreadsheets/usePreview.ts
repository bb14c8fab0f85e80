import { useEffect, useState } from "preact/hooks";
import type { ImportPreview, Pasted } from "../server/wire";
import { inBase64, tables } from "./tables";

const PAUSE_MS = 200;

export interface Wishes extends Omit<Pasted, "data" | "source"> {
  table: File | string;
}

interface Previewed {
  wishes?: Wishes;
  pasted?: Pasted;
  preview?: ImportPreview;
  error?: string;
}

async function previewOf({ table, ...rest }: Wishes): Promise<Previewed> {
  if (!table) return {};
  const isFile = table instanceof File;
  const data = await inBase64(isFile ? table : new Blob([table]));
  const pasted = { data, source: isFile ? table.name : "The table", ...rest };
  return { pasted, preview: await tables.preview(pasted) };
}

/** The last preview stands until typing pauses and the next arrives, but cannot then be saved. */
export function usePreview(wishes: Wishes) {
  const [latest, setLatest] = useState<Previewed>({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const found = await previewOf(wishes).catch(({ message }: Error) => ({ error: message }));
      if (wanted) setLatest({ wishes, ...found });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [wishes]);
  return { ...latest, isCurrent: latest.wishes === wishes };
}
