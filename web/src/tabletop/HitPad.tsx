import { useState } from "preact/hooks";
import type { MatShip } from "../server/wire";
import { Silhouette } from "../ui/Silhouette";
import { Drawer } from "./Drawer";
import { useMat } from "./mat";

const DIGITS = [..."1234567890"];
const MOST_DIGITS = 3;
// The cells of a three by three grid, clockwise from the top of the middle column.
const CLOCKWISE = ["1/2", "1/3", "2/3", "3/3", "3/2", "3/1", "2/1", "1/1"];

/** The damage as it was rolled. The server takes DR off. */
export function HitPad({ ship, onClose }: { ship: MatShip; onClose: () => void }) {
  const mat = useMat();
  const { harms } = mat.view;
  const { piece, name, side } = ship.sheet;
  const [typed, setTyped] = useState("");
  const [harm, setHarm] = useState(harms[0]);
  const [aspect, setAspect] = useState("");
  if (!harm) return null;

  const points = Number(typed);
  const type = (digit: string) => setTyped((old) => (old + digit).slice(0, MOST_DIGITS));
  const rubOut = () => setTyped((old) => old.slice(0, -1));
  let missing = "";
  if (harm.rolled && ship.aspects.length && !aspect) missing = "Tap the side that was hit";
  else if (harm.rolled && !points) missing = "Tap the damage rolled";
  const take = async (event: Event) => {
    event.preventDefault();
    if (missing) return;
    if (await mat.send({ do: "hit", ship: piece, points, harm: harm.id, aspect })) onClose();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (DIGITS.includes(event.key)) type(event.key);
    else if (event.key === "Backspace") rubOut();
    else if (event.key === "Enter" && !missing) take(event);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: keys reach it from the dialog's buttons
    <div class="mat-keyboard" style={mat.paint(side)} onKeyDown={onKeyDown}>
      <Drawer title={`Hit on ${name}`} onClose={onClose}>
        <fieldset class="mat-chips" aria-label="Kind of hit">
          {harms.map((each) => (
            <button
              key={each.id}
              type="button"
              class="chip"
              aria-pressed={each.id === harm.id}
              onClick={() => setHarm(each)}
            >
              {each.name}
            </button>
          ))}
        </fieldset>
        {ship.aspects.length > 0 && (
          <fieldset class="mat-aspects" aria-label="Side hit" disabled={!harm.rolled}>
            <Silhouette art={ship.art} />
            {ship.aspects.map(({ id, name, description }, index) => (
              <button
                key={id}
                type="button"
                class={description ? "button" : "button mat-boundary"}
                style={{ gridArea: CLOCKWISE[index] }}
                aria-pressed={id === aspect}
                onClick={() => setAspect(id)}
              >
                {name} <small>{description}</small>
              </button>
            ))}
          </fieldset>
        )}
        <fieldset
          class="mat-digits"
          aria-label="Damage rolled"
          data-repeats
          disabled={!harm.rolled}
        >
          <output aria-label="Damage">{points || "–"}</output>
          {DIGITS.map((digit) => (
            <button key={digit} type="button" class="button" onClick={() => type(digit)}>
              {digit}
            </button>
          ))}
          <button type="button" class="button" aria-label="Rub out" onClick={rubOut}>
            ⌫
          </button>
        </fieldset>
        <button
          type="button"
          class="button primary mat-start"
          disabled={missing !== ""}
          onClick={take}
        >
          {missing || (harm.rolled ? `Take ${points} damage` : "Take the hit")}
        </button>
      </Drawer>
    </div>
  );
}
