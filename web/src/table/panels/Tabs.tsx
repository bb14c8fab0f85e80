import { type Tab, useTable } from "../table";
import { Log } from "./Log";
import { ShipPanel } from "./ShipPanel";
import { StandingOrders } from "./StandingOrders";

const TABS: Tab[] = ["Log", "Ship", "Orders"];

export function Tabs() {
  const { tab } = useTable();
  return (
    <section class="tabs">
      <div role="tablist">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={tab.value === name}
            onClick={() => {
              tab.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      {/* All stay mounted, so that a ship's layers stay on the map while the log is read. */}
      <div role="tabpanel" aria-label="Log" hidden={tab.value !== "Log"}>
        <Log />
      </div>
      <div role="tabpanel" aria-label="Ship" hidden={tab.value !== "Ship"}>
        <ShipPanel />
      </div>
      <div role="tabpanel" aria-label="Orders" hidden={tab.value !== "Orders"}>
        <StandingOrders />
      </div>
    </section>
  );
}
