import "./tabletop.css";
import "./cards.css";
import "./sheets.css";
import { useEffect } from "preact/hooks";
import { ignoreDoubleTaps } from "./doubleTaps";
import { MatPage } from "./MatPage";
import { NewTable } from "./NewTable";
import { TablesPage } from "./TablesPage";

export function TabletopPage({ path }: { path: string[] }) {
  const [id, pane, ship] = path;
  useEffect(ignoreDoubleTaps, []);
  if (!id) return <TablesPage />;
  return id === "new" ? <NewTable /> : <MatPage key={id} id={id} pane={pane} shipId={ship} />;
}
