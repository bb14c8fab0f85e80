import { useState } from "preact/hooks";
import type { Offer, Preview } from "../../server/wire";
import { Dialog } from "../../ui/Dialog";
import { percent } from "../../ui/words";

/** Opens the fractions behind these options' bars, which otherwise only a pointer would find. */
export function ExactOdds({ offers }: { offers: Offer[] }) {
  const [open, setOpen] = useState(false);
  const tables = offers
    .map(({ id, label, preview }) => ({ id, label, rows: preview ? chances(preview) : [] }))
    .filter(({ rows }) => rows.length > 0);
  if (!tables.length) return null;
  return (
    <>
      <button type="button" class="chip exact-button" onClick={() => setOpen(true)}>
        Exact odds
      </button>
      {open && (
        <Dialog label="Exact odds" class="exact-odds" onClose={() => setOpen(false)}>
          <h2 tabIndex={-1} autofocus>
            Exact odds
          </h2>
          {tables.map(({ id, label, rows }) => (
            <table key={id}>
              <caption>{label}</caption>
              <tbody>
                {rows.map(([result, chance]) => (
                  <tr key={result}>
                    <th scope="row">{result}</th>
                    <td>{percent(chance)}</td>
                    <td>{chance}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          ))}
          <footer>
            <button type="button" class="button" onClick={() => setOpen(false)}>
              Close
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}

function chances({ results, spread }: Preview): [result: string, chance: string][] {
  return [
    ...results.map(({ label, chance }): [string, string] => [label, chance]),
    ...Object.entries(spread).map(([n, chance]): [string, string] => [`${n} damage`, chance]),
  ];
}
