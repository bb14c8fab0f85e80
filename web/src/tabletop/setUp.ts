import { useState } from "preact/hooks";
import { links } from "../routes";
import type { NewMat } from "../server/wire";
import { complain } from "../ui/Notice";
import { tabletop } from "./api";

let asking = false;

/** Sets one table up, however often it is tapped, and goes to it. */
export function useSetUp(): [boolean, (wanted: Partial<NewMat>) => void] {
  const [busy, setBusy] = useState(false);
  const setUp = async (wanted: Partial<NewMat>) => {
    if (asking) return;
    asking = true;
    setBusy(true);
    try {
      location.hash = links.tabletop((await tabletop.setUp(wanted)).id);
    } catch (error) {
      complain(error as Error);
      setBusy(false);
    } finally {
      asking = false;
    }
  };
  return [busy, setUp];
}
