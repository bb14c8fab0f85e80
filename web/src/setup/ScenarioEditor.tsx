import "./setup.css";
import type { ComponentChildren } from "preact";
import { RuleLink } from "../rules/RuleLink";
import type { Muster, Scenario, Side } from "../server/wire";
import { Icon } from "../ui/Icon";
import { livery } from "../ui/livery";
import { Switch } from "../ui/Switch";
import { ForceEditor } from "./ForceEditor";

interface Props {
  scenario: Scenario;
  onChange: (scenario: Scenario) => void;
  /** The latest verdict on it, and why there is no later one. */
  muster: Muster;
  error?: string;
  playedBy: (side: Side) => ComponentChildren;
  start: { label: string; act: () => void };
  /** What goes above the forces. */
  children: ComponentChildren;
}

/** The points, the choices and the faults are all the server's verdict on the scenario. */
export function ScenarioEditor(props: Props) {
  const { scenario, onChange, muster, error, playedBy, start, children } = props;
  const problems = error
    ? [error]
    : muster.problems.map(({ where, message }) => `${where}: ${message}`);

  const setSide = (index: number, side: Side) =>
    onChange({ ...scenario, sides: scenario.sides.with(index, side) });
  const setOption = (id: string, on: boolean) =>
    onChange({ ...scenario, options: { ...scenario.options, [id]: on } });

  return (
    <main class="page setup">
      {children}
      <div class="forces">
        {scenario.sides.map((side, index) => {
          const force = muster.forces[index];
          return (
            force && (
              <ForceEditor
                key={side.id}
                side={side}
                force={force}
                muster={muster}
                livery={livery(scenario.sides, side.id)}
                onChange={(side) => setSide(index, side)}
              >
                {!force.automatic && playedBy(side)}
              </ForceEditor>
            )
          );
        })}
      </div>
      <section class="plate options" aria-label="Optional rules">
        <h2>Optional rules</h2>
        {muster.switches.map(({ id, name, description, rule, on }) => (
          <Switch
            key={id}
            label={name}
            on={Boolean(scenario.options[id] ?? on)}
            onToggle={(on) => setOption(id, on)}
          >
            {description} <RuleLink id={rule} />
          </Switch>
        ))}
      </section>
      <footer class="plate">
        <p class="hint">{muster.forces.map(({ points }) => points).join(" against ")} points</p>
        <div role="alert">
          {problems.map((problem) => (
            <p key={problem} class="warning">
              {problem}
            </p>
          ))}
        </div>
        <button
          type="button"
          class="button primary"
          disabled={problems.length > 0}
          onClick={start.act}
        >
          <Icon name="play" /> {start.label}
        </button>
      </footer>
    </main>
  );
}
