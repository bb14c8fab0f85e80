import type { ImportPreview, Problem, Uncertainty } from "../server/wire";
import { Scroller } from "../ui/Scroller";
import type { Wishes } from "./usePreview";

interface Props {
  preview: ImportPreview;
  wishes: Wishes;
  wish: (more: Partial<Wishes>) => void;
}

/** What was made of a table: its problems, the questions about it, and its rows. */
export function Findings({ preview, wishes, wish }: Props) {
  const { kinds, problems, warnings, uncertainties, rows } = preview;
  const [headings = [], ...body] = rows;
  const open = uncertainties.filter(({ reading }) => reading === null);
  const dismiss = () => {
    const firsts = open.map(({ id, choices }) => [id, choices[0]?.id]);
    wish({ answers: { ...Object.fromEntries(firsts), ...wishes.answers } });
  };
  return (
    <>
      {kinds.length > 1 && (
        <nav aria-label="Its tables">
          {kinds.map(({ id, many }) => (
            <button
              key={id}
              type="button"
              class="chip"
              aria-pressed={id === preview.kind.id}
              onClick={() => wish({ kind: id })}
            >
              {many}
            </button>
          ))}
        </nav>
      )}
      {preview.needs_title && (
        <label>
          Its name
          <input
            maxLength={60}
            value={wishes.title}
            onInput={({ currentTarget }) => wish({ title: currentTarget.value })}
          />
        </label>
      )}
      <Remarks title="Problems" remarks={problems} />
      {uncertainties.length > 0 && (
        <section aria-label="What it means">
          <h3 class="eyebrow">What it means</h3>
          {uncertainties.map((each) => (
            <Question
              key={each.id}
              about={each}
              answer={wishes.answers[each.id]}
              onAnswer={(answer) => wish({ answers: { ...wishes.answers, [each.id]: answer } })}
            />
          ))}
          {open.length > 1 && (
            <button type="button" class="button" onClick={dismiss}>
              The rest have no effect in play
            </button>
          )}
        </section>
      )}
      <Remarks title="Warnings" remarks={warnings} />
      {body.length > 0 && (
        <Scroller class="rows">
          <table aria-label={preview.tally}>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {body.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, column) => (
                    <td key={headings[column]}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </>
  );
}

function Remarks({ title, remarks }: { title: string; remarks: Problem[] }) {
  if (!remarks.length) return null;
  return (
    <section class={title.toLowerCase()} aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      <ul>
        {remarks.map(({ where, message }) => (
          <li key={where + message}>
            <small>{where}</small> {message}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface QuestionProps {
  about: Uncertainty;
  answer?: string;
  onAnswer: (answer: string) => void;
}

function Question({ about: { where, text, choices, reading }, answer, onAnswer }: QuestionProps) {
  const chosen = answer ?? reading ?? "";
  return (
    <label class={chosen ? "" : "unanswered"}>
      <span>
        <small>{where}</small> {text}
      </span>
      <select value={chosen} onChange={({ currentTarget }) => onAnswer(currentTarget.value)}>
        {!chosen && <option value="">Choose what it means</option>}
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
