import { useState } from "preact/hooks";
import { RuleLink } from "../../rules/RuleLink";
import type { Alternative, ChoiceField } from "../../server/wire";
import { Dialog } from "../../ui/Dialog";
import { grouped } from "../../ui/grouped";
import { Icon, IconButton } from "../../ui/Icon";
import { Silhouette } from "../../ui/Silhouette";
import { useDraft } from "../draft";
import { Labelled } from "./Labelled";

const LONGEST_MENU = 24;

export function Choices(field: ChoiceField) {
  const { style, alternatives, label } = field;
  if (style === "menu") {
    const isLong = !label || alternatives.length > LONGEST_MENU;
    const { note = field.note } = alternatives.find(({ chosen }) => chosen) ?? {};
    return (
      <Labelled {...field} note={note || field.note} class={label ? "text" : "wide"}>
        {isLong ? <Picker {...field} /> : <Menu {...field} />}
      </Labelled>
    );
  }
  return (
    <Labelled {...field} class={style === "ticks" && !label ? "tick" : "wide"}>
      <fieldset class={`alternatives as-${style}`} aria-label={label || undefined}>
        {alternatives.map((each, index) => (
          <Button key={index} alternative={each} acts={style === "buttons"} />
        ))}
      </fieldset>
    </Labelled>
  );
}

interface ButtonProps {
  alternative: Alternative;
  acts?: boolean;
  onChosen?: () => void;
}

function Button({ alternative, acts, onChosen }: ButtonProps) {
  const draft = useDraft();
  const { label, note, cost, rule, warning, art, chosen, edits } = alternative;
  const choose = () => {
    draft.choose(edits);
    onChosen?.();
  };
  return (
    <div class="alternative">
      {art && <Silhouette art={art} />}
      <p>
        <button
          type="button"
          aria-description={[cost, note, warning].filter(Boolean).join(". ") || undefined}
          aria-pressed={acts ? undefined : chosen}
          aria-disabled={draft.settling.value || !edits.length}
          onClick={choose}
        >
          {label}
        </button>{" "}
        <span class="cost">{cost}</span>
        {note && <small>{note}</small>}
        {warning && <small>{warning}</small>}
      </p>
      <RuleLink id={rule} />
    </div>
  );
}

function Menu({ label, alternatives, prompt }: ChoiceField) {
  const draft = useDraft();
  const chosen = alternatives.findIndex(({ chosen }) => chosen);
  return (
    <select
      aria-label={label}
      aria-disabled={draft.settling.value}
      value={chosen}
      onChange={({ currentTarget }) =>
        draft.choose(alternatives[Number(currentTarget.value)]?.edits ?? [])
      }
    >
      {chosen < 0 && <option value={-1}>{prompt}</option>}
      {alternatives.map(({ label, cost }, index) => (
        <option key={index} value={index}>
          {cost ? `${label} (${cost})` : label}
        </option>
      ))}
    </select>
  );
}

/** A long menu, which can be searched and has room to describe each thing. */
function Picker({ label, alternatives, prompt }: ChoiceField) {
  const draft = useDraft();
  const [search, setSearch] = useState<string | null>(null);
  const close = () => setSearch(null);
  const chosen = alternatives.find(({ chosen }) => chosen);
  const words = search?.toLowerCase().split(/\s+/) ?? [];
  const found = alternatives.filter(({ label, group }) =>
    words.every((word) => `${label} ${group}`.toLowerCase().includes(word)),
  );
  const takeTheFirst = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !search || !found[0]) return;
    event.preventDefault();
    draft.choose(found[0].edits);
    close();
  };
  return (
    <>
      <button
        type="button"
        class={label ? "picker" : "button"}
        aria-haspopup="dialog"
        onClick={() => setSearch("")}
      >
        {label ? <span class="spoken">{label}:</span> : <Icon name="plus" />}{" "}
        {chosen?.label ?? prompt} {chosen?.cost && <span class="cost">{chosen.cost}</span>}
      </button>
      {search !== null && (
        <Dialog label={label || prompt} class="picking" onClose={close}>
          <header>
            <input
              aria-label="Search"
              placeholder="Search"
              value={search}
              onInput={({ currentTarget }) => setSearch(currentTarget.value)}
              onKeyDown={takeTheFirst}
            />
            <IconButton icon="close" label="Close" onClick={close} />
          </header>
          {[...grouped(found, ({ group }) => group)].map(([group, members]) => (
            <fieldset key={group} class="alternatives as-tiles">
              <legend>{group.replaceAll("-", " ")}</legend>
              {members.map((each, index) => (
                <Button key={index} alternative={each} acts={!label} onChosen={close} />
              ))}
            </fieldset>
          ))}
          {!found.length && <p class="hint">Nothing has that name.</p>}
        </Dialog>
      )}
    </>
  );
}
