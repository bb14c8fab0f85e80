import { useEffect, useRef } from "preact/hooks";
import type { Intervention } from "../../server/wire";
import { grouped } from "../../ui/grouped";
import { useTable } from "../table";
import { BlankField } from "./Blanks";

export function Form({ form: { id, title, help, blanks, button } }: { form: Intervention }) {
  const { desk, playback } = useTable();
  const sheet = playback.scene.value.sheets.find(({ piece }) => piece === desk.subject.value);
  const element = useRef<HTMLFormElement>(null);

  // The focus comes in with the form, and goes back to the button that opened it.
  useEffect(() => {
    const form = element.current;
    const panel = form?.closest(".referee");
    form?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "nearest" });
    return () => {
      const opener = () => panel?.querySelector<HTMLElement>(`[data-form="${id}"]`);
      const isAtRest = () => document.activeElement?.matches("body, .tab-panel, .question");
      setTimeout(() => isAtRest() && opener()?.focus());
    };
  }, [id]);

  const onSubmit = (event: Event) => {
    event.preventDefault();
    desk.send();
  };
  // No key that is pressed here may answer a question.
  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === "Escape") desk.open(null);
    // A browser sends a form on Enter only from one of its boxes.
    const form = element.current;
    if (event.key === "Enter" && event.target === form && !event.repeat) form?.requestSubmit();
  };

  return (
    <form ref={element} aria-label={title} tabIndex={-1} {...{ onSubmit, onKeyDown }}>
      <h3>{sheet ? `${title}: ${sheet.name}` : title}</h3>
      {help && <p class="hint">{help}</p>}
      {[...grouped(blanks, ({ group }) => group)].map(([group, members]) => {
        const fields = members.map((blank) => <BlankField key={blank.name} blank={blank} />);
        const changed = members.filter((blank) => desk.valueOf(blank) !== blank.value).length;
        if (!group) return fields;
        return (
          <details key={group}>
            <summary>
              {group} {changed > 0 && <small>{changed} changed</small>}
            </summary>
            <div>{fields}</div>
          </details>
        );
      })}
      <footer>
        <button type="submit" class="button primary" disabled={desk.isBusy.value}>
          {button}
        </button>
        <button type="button" class="button" onClick={() => desk.open(null)}>
          Cancel
        </button>
      </footer>
    </form>
  );
}
