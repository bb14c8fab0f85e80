import type { HexBlank, NumberBlank, Possibility } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { Switch } from "../../ui/Switch";
import { clamp } from "../map/camera";
import { hexName, hexNamed, hexUnder, nudged } from "../map/hexes";
import { useTable } from "../table";
import type { Blank } from "./desk";

export function BlankField({ blank }: { blank: Blank }) {
  const { desk } = useTable();
  const value = desk.valueOf(blank);
  const write = (written: typeof value) => desk.write(blank, written);
  if (blank.kind === "switch") {
    return <Switch label={blank.label} on={value === true} onToggle={write} />;
  }
  const id = `blank-${blank.name}`;
  return (
    <div class={`blank blank-${blank.kind}`}>
      <label for={id}>{blank.label}</label>
      {blank.kind === "number" && <Stepper id={id} blank={blank} />}
      {blank.kind === "hex" && <HexInput id={id} blank={blank} />}
      {blank.kind === "text" && (
        <input
          id={id}
          value={String(value)}
          maxLength={blank.longest}
          placeholder={blank.hint}
          required={blank.required}
          autocomplete="off"
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      )}
      {"options" in blank && (
        <select id={id} value={String(value)} onChange={(e) => write(e.currentTarget.value)}>
          <Options options={blank.options} />
        </select>
      )}
    </div>
  );
}

export function Options({ options }: { options: Possibility[] }) {
  return (
    <>
      {[...grouped(options, ({ group }) => group)].map(([group, members]) => {
        const listed = members.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ));
        return group ? (
          <optgroup key={group} label={group}>
            {listed}
          </optgroup>
        ) : (
          listed
        );
      })}
    </>
  );
}

/** What is not yet a number, such as a lone minus, is kept as it was typed. */
function Stepper({ id, blank }: { id: string; blank: NumberBlank }) {
  const { desk } = useTable();
  const { label, least, most, step } = blank;
  const value = desk.valueOf(blank);
  const now = typeof value === "number" ? value : blank.value;
  const move = (steps: number) => desk.write(blank, clamp(now + steps * step, least, most));
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    move(event.key === "ArrowUp" ? 1 : -1);
  };
  const button = (steps: number, sign: string, word: string) => (
    <button
      type="button"
      class="button square"
      tabIndex={-1}
      aria-label={`${word}: ${label}`}
      disabled={now === (steps < 0 ? least : most)}
      onClick={() => move(steps)}
    >
      {sign}
    </button>
  );
  return (
    <span class="blank-stepper">
      {button(-1, "−", "Less")}
      <input
        id={id}
        role="spinbutton"
        aria-valuenow={now}
        aria-valuemin={least}
        aria-valuemax={most}
        inputMode={least < 0 ? "text" : "numeric"}
        autocomplete="off"
        title={`${least} to ${most}`}
        value={String(value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: { value: typed } }) =>
          desk.write(blank, /^(\+?\d|-[1-9])\d{0,8}$/.test(typed.trim()) ? Number(typed) : typed)
        }
      />
      {button(1, "+", "More")}
    </span>
  );
}

function HexInput({ id, blank }: { id: string; blank: HexBlank }) {
  const table = useTable();
  const value = String(table.desk.valueOf(blank));
  const onKeyDown = (event: KeyboardEvent) => {
    const from = hexNamed(value) ?? hexUnder(table.camera.view.value);
    const at = !event.shiftKey && nudged(from, event.key, table.chart);
    if (!at) return;
    event.preventDefault();
    table.desk.write(blank, hexName(at));
    table.lookAt(at);
  };
  return (
    <input
      id={id}
      value={value}
      placeholder="Pick on the map, or type 12,7"
      title="The arrow keys move it on the map."
      autocomplete="off"
      required
      onKeyDown={onKeyDown}
      onInput={({ currentTarget }) => table.desk.write(blank, currentTarget.value)}
    />
  );
}
