import { useState } from "preact/hooks";
import type { CountField, NameField, NumberField, TextField, TrackField } from "../../server/wire";
import { IconButton } from "../../ui/Icon";
import { complain } from "../../ui/Notice";
import { useDraft } from "../draft";
import { routeKey } from "../edits";
import { Caption, Findings, Labelled } from "./Labelled";

const WHOLE = /^\s*[+-]?\d{1,7}\s*$/;

export function TextInput(field: TextField) {
  const draft = useDraft();
  const control = {
    "aria-label": field.label,
    value: String(draft.at(field.route) ?? ""),
    placeholder: field.default,
    maxLength: field.most ?? undefined,
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      draft.write(field.route, value || (field.optional ? null : "")),
  };
  return (
    <Labelled {...field} class={field.long ? "wide" : "text"}>
      {field.long ? <textarea rows={3} {...control} /> : <input {...control} />}
    </Labelled>
  );
}

interface StepperProps {
  label: string;
  value: number | null;
  least: number | null;
  most: number | null;
  /** What is typed counts only once it is finished, since a smaller number would do harm. */
  patient?: boolean;
  onChange: (value: number | null) => void;
}

export function Stepper({ label, value, least, most, patient, onChange }: StepperProps) {
  // What is half typed, such as a minus sign or the 2 of 20, is not yet the number.
  const [typed, setTyped] = useState<string | null>(null);
  const [low, high] = [least ?? -Infinity, most ?? Infinity];
  const settle = (wanted: number) => {
    setTyped(null);
    const within = Math.min(high, Math.max(low, wanted));
    if (within !== value) onChange(within);
  };
  const step = (by: number) => settle((value ?? 0) + by);
  const finish = () => (typed && WHOLE.test(typed) ? settle(Number(typed)) : setTyped(null));
  const type = (text: string) => {
    setTyped(text);
    if (patient) return;
    if (!text.trim()) onChange(null);
    else if (WHOLE.test(text) && low <= Number(text) && Number(text) <= high)
      onChange(Number(text));
  };
  const press = (event: KeyboardEvent) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Enter") finish();
    if (!by) return;
    event.preventDefault();
    step(by);
  };
  return (
    <div class="stepper">
      <button type="button" tabIndex={-1} aria-label={`Lower ${label}`} onClick={() => step(-1)}>
        −
      </button>
      <input
        aria-label={label}
        inputMode={low < 0 ? "text" : "numeric"}
        value={typed ?? value ?? ""}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={finish}
        onKeyDown={press}
      />
      <button type="button" tabIndex={-1} aria-label={`Raise ${label}`} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}

export function NumberInput(field: NumberField) {
  const draft = useDraft();
  const held = draft.at(field.route);
  const change = (value: number | null) => {
    if (field.optional && value === 0 && field.default === 0) draft.write(field.route, null);
    else if (field.optional || value !== null) draft.write(field.route, value);
  };
  return (
    <Labelled {...field}>
      <Stepper
        {...field}
        value={typeof held === "number" ? held : field.default}
        onChange={change}
      />
    </Labelled>
  );
}

export function Counter(field: CountField) {
  const draft = useDraft();
  const { label, count, cost, more, fewer, route } = field;
  const busy = draft.settling.value;
  return (
    <div class={count ? "counter held" : "counter"} data-route={routeKey(route)}>
      <Caption {...field} />
      <span class="cost">{cost}</span>
      <div class="stepper">
        <button
          type="button"
          aria-label={`One ${label} fewer`}
          aria-disabled={busy || !count}
          onClick={() => draft.choose(fewer)}
        >
          −
        </button>
        <b>{count}</b>
        <button
          type="button"
          aria-label={`One more ${label}`}
          aria-disabled={busy}
          onClick={() => draft.choose(more)}
        >
          +
        </button>
      </div>
      <Findings route={route} />
    </div>
  );
}

export function NameInput({ route, label, value, taken }: NameField) {
  const draft = useDraft();
  const [name, setName] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    const place = [...route, name.trim()];
    const twin = taken.find((each) => each.toLowerCase() === name.trim().toLowerCase());
    if (twin) complain({ message: `${twin} is in the list already.` });
    else if (name.trim() && draft.at(place) === undefined) draft.write(place, value);
    setName("");
  };
  return (
    <form class="naming" onSubmit={add}>
      <input
        aria-label={label}
        placeholder={label}
        maxLength={60}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <IconButton icon="plus" label="Add it" onClick={() => add(new Event("submit"))} />
    </form>
  );
}

export function TrackInput(field: TrackField) {
  const draft = useDraft();
  const [blank = "", ...marks] = Object.keys(field.marks);
  const boxes: string[] = String(draft.at(field.route) ?? "").match(/[^\s,]+/g) ?? [];
  const write = (boxes: string[]) => draft.write(field.route, boxes.join(" "));
  // The last box ends the track, so boxes come and go just before it.
  const resize = (length: number | null) => {
    if (!length || length > field.most) return;
    const start = Array.from({ length: length - 1 }, (_, box) => boxes.slice(0, -1)[box] ?? blank);
    write([...start, boxes.at(-1) ?? blank]);
  };
  const note = marks.map((mark) => `${mark}: ${field.marks[mark]}`).join(" · ");
  return (
    <Labelled {...field} note={note} class="wide">
      <Stepper
        label={`Boxes in ${field.label}`}
        value={boxes.length}
        least={1}
        most={field.most}
        patient
        onChange={resize}
      />
      <div class="boxes">
        {boxes.map((mark, box) => (
          <input
            key={box}
            aria-label={`${field.label}, box ${box + 1}`}
            maxLength={3}
            autoCapitalize="off"
            value={mark === blank ? "" : mark}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget: { value } }) =>
              write(boxes.with(box, value.replace(/[\s,]/g, "") || blank))
            }
          />
        ))}
      </div>
    </Labelled>
  );
}
