import { useState } from "preact/hooks";
import { links } from "../routes";
import type { NewMat } from "../server/wire";
import { complain } from "../ui/Notice";
import { tabletop } from "./api";

/** Whether a table is being set up, and the way to set one up and go to it. */
export function useSetUp(): [boolean, (wanted: Partial<NewMat>) => void] {
  const [busy, setBusy] = useState(false);
  const setUp = async (wanted: Partial<NewMat>) => {
    setBusy(true);
    try {
      location.hash = links.tabletop((await tabletop.setUp(wanted)).id);
    } catch (error) {
      complain(error as Error);
      setBusy(false);
    }
  };
  return [busy, setUp];
}
