import { useState } from "preact/hooks";
import { links } from "../routes";
import type { MatListed } from "../server/wire";
import { DeleteDialog } from "../ui/DeleteDialog";
import { Icon, IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { counted, when } from "../ui/words";
import { tabletop } from "./api";
import { useSetUp } from "./setUp";

export function TablesPage() {
  const { value: supplies, error } = useFetched(tabletop.supplies, []);
  const [busy, setUp] = useSetUp();
  if (!supplies) return <Pending error={error} />;
  return (
    <main class="page mat mat-lobby">
      <PageHeading title="At a real table" />
      <p>You push the miniatures. This page flips the cards and keeps the record sheets.</p>
      <Kept />
      <section aria-label="Set up a table">
        <h2 class="eyebrow">Set up a table</h2>
        <ul class="mat-list">
          <li class="plate">
            <a class="mat-entry" href={links.tabletop("new")}>
              <b>Pick your own</b>
              <span class="hint">Any ships, with any deck or none</span>
            </a>
            <Icon name="plus" />
          </li>
          {supplies.scenarios.map(({ id, name, description }) => (
            <li key={id} class="plate">
              <button
                type="button"
                class="mat-entry"
                disabled={busy}
                onClick={() => setUp({ scenario: id })}
              >
                <b>{name}</b>
                <span class="hint">{description}</span>
              </button>
            </li>
          ))}
        </ul>
      </section>
    </main>
  );
}

function Kept() {
  const [doomed, setDoomed] = useState<MatListed | null>(null);
  const { value: tables } = useFetched(tabletop.tables, [doomed]);
  if (!tables?.length) return null;
  const close = () => setDoomed(null);
  return (
    <section aria-label="Your tables">
      <h2 class="eyebrow">Your tables</h2>
      <ul class="mat-list">
        {tables.map((table) => (
          <li key={table.id} class="plate">
            <a class="mat-entry" href={links.tabletop(table.id)}>
              <b>{table.name}</b>
              <span class="hint">
                Turn {table.turn} · {counted(table.ships, "ship")} · {when(table.updated)}
              </span>
            </a>
            <IconButton
              icon="trash"
              label={`Delete ${table.name}`}
              onClick={() => setDoomed(table)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <DeleteDialog
          what="table"
          name={doomed.name}
          onKeep={close}
          onDelete={() => tabletop.delete(doomed.id).catch(complain).finally(close)}
        >
          Its sheets and its log will be gone for good.
        </DeleteDialog>
      )}
    </section>
  );
}
