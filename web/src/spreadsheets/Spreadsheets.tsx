import type { Shelf } from "../server/wire";

export function Spreadsheets(_: { shelf: Shelf; onChanged: () => void }) {
  return null;
}
