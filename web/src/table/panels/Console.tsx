import { QuestionPanel } from "../question/QuestionPanel";
import { type Tab, useTable } from "../table";
import { Log } from "./Log";
import { ShipPanel } from "./ShipPanel";
import { StandIns } from "./StandIns";
import { StandingOrders } from "./StandingOrders";

const PANELS = { Log, Ship: ShipPanel, Orders: StandingOrders, Bots: StandIns };
const TABS = Object.keys(PANELS) as Tab[];

export function Console() {
  const table = useTable();
  const showQuestion = () => {
    table.browsing.value = false;
  };
  return (
    <aside class={table.browsing.value ? "console browsing" : "console"}>
      <QuestionPanel />
      <div class="tabs" role="tablist">
        <button
          type="button"
          role="tab"
          class="question-tab"
          aria-selected={!table.browsing.value}
          onClick={showQuestion}
        >
          Play
        </button>
        {TABS.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={table.tab.value === tab}
            onClick={() => table.browse(tab)}
          >
            {tab}
          </button>
        ))}
      </div>
      {/* All stay mounted, so that a ship's layers stay on the map while the log is read. */}
      {Object.entries(PANELS).map(([tab, Panel]) => (
        <div
          key={tab}
          class="tab-panel"
          role="tabpanel"
          aria-label={tab}
          hidden={table.tab.value !== tab}
        >
          <Panel />
        </div>
      ))}
    </aside>
  );
}
