import type { Menu } from "../wire";
import { Asker } from "./Asker";
import { ScenarioChoice, Sharpness, staged } from "./controls";
import { useEntries } from "./remembered";

export function SimForm({ menu }: { menu: Menu }) {
  const [{ id, precision }, change] = useEntries("sim", {
    id: "",
    precision: null as number | null,
  });
  const scenario = staged(menu, id)?.scenario;
  if (!scenario) return null;
  return (
    <Asker inquiry={{ study: "sim", scenario: scenario.id, precision }} games="In all.">
      <div class="fields">
        <ScenarioChoice menu={menu} value={scenario} onChange={(id) => change({ id })} />
        <Sharpness value={precision} onChange={(precision) => change({ precision })} />
      </div>
    </Asker>
  );
}
