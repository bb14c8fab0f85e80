import "./shipyard.css";
import { useState } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import type { Shelf, Shown } from "../server/wire";
import { Spreadsheets } from "../spreadsheets/Spreadsheets";
import { FileButton } from "../ui/FileButton";
import { grouped } from "../ui/grouped";
import { Icon } from "../ui/Icon";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { SkippedPacks } from "../ui/SkippedPacks";
import { useFetched } from "../ui/useFetched";
import { EntryCard } from "./EntryCard";
import { everyKept } from "./keeping";

const isCommon = ({ can_start, entries }: Shelf) =>
  can_start || entries.some(({ is_own }) => is_own);
const isRare = (shelf: Shelf) => !isCommon(shelf);

async function upload(file: File) {
  const { game, shelf, id } = (await api.shipyard.upload(file)).work;
  location.hash = links.design(game, shelf, id);
}

export function ShipyardPage({ path: [game, shelfId] }: { path: string[] }) {
  const { value: stock, error, refresh } = useFetched(api.shipyard.stock, []);
  const [refusal, setRefusal] = useState("");
  if (!stock) return <Pending error={error} />;
  const { shelves, warnings } = stock;
  const open = shelves.find((each) => each.game === game && each.id === shelfId) ?? shelves[0];
  const take = (file: File) => upload(file).catch(({ message }: Error) => setRefusal(message));
  const link = (shelf: Shelf) => {
    const own = shelf.entries.filter(({ is_own }) => is_own).length;
    return (
      <a
        key={shelf.id}
        class="chip"
        href={links.shipyard(shelf.game, shelf.id)}
        aria-current={shelf === open}
      >
        {shelf.many} {own > 0 && `(${own})`}
      </a>
    );
  };
  return (
    <main class="page shipyard">
      <PageHeading title="Shipyard">
        <FileButton label="Upload a design" accept=".toml,.txt" onFile={take} />
      </PageHeading>
      {refusal && (
        <p class="warning" role="alert">
          The design was not taken in.{"\n"}
          {refusal}
        </p>
      )}
      <SkippedPacks warnings={warnings} onLook={refresh} />
      <Outlawed shelves={shelves} />
      <Unsaved />
      <div class="shelf-lists">
        {[...grouped(shelves, ({ game_name }) => game_name)].map(([name, shelves]) => (
          <nav key={name} aria-label={name}>
            <h2 class="eyebrow">{name}</h2>
            {shelves.filter(isCommon).map(link)}
            <details open={shelves.filter(isRare).some((each) => each === open)}>
              <summary>More</summary>
              {shelves.filter(isRare).map(link)}
            </details>
          </nav>
        ))}
      </div>
      {open && <OpenShelf shelf={open} onChanged={refresh} />}
    </main>
  );
}

/** A change to one entry can outlaw a design on quite another shelf. */
function Outlawed({ shelves }: { shelves: Shelf[] }) {
  const designs = shelves.flatMap(({ game, id: shelf, entries }) =>
    entries
      .filter(({ illegal }) => illegal)
      .map(({ id, name }) => ({ name, address: links.design(game, shelf, id) })),
  );
  return <Reminder title="Illegal, so kept out of battle" designs={designs} />;
}

function Unsaved() {
  const designs = everyKept().map(({ address, work: { table } }) => ({
    name: String(table.name || "Unnamed"),
    address,
  }));
  return <Reminder title="Not saved yet" designs={designs} />;
}

interface ReminderProps {
  title: string;
  designs: { name: string; address: string }[];
}

function Reminder({ title, designs }: ReminderProps) {
  if (!designs.length) return null;
  return (
    <section class="plate reminder" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      {designs.map(({ name, address }) => (
        <a key={address} href={address}>
          {name}
        </a>
      ))}
    </section>
  );
}

function OpenShelf({ shelf, onChanged }: { shelf: Shelf; onChanged: () => void }) {
  const own = shelf.entries.filter(({ is_own }) => is_own);
  const rest = shelf.entries.filter(({ is_own }) => !is_own);
  const list = (title: string, entries: Shown[]) => (
    <section key={title} aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      <ul class="entries">
        {entries.map((entry) => (
          <EntryCard key={entry.id} {...{ shelf, entry, onChanged }} />
        ))}
      </ul>
    </section>
  );
  return (
    <>
      <header class="shelf-heading">
        <h2>{shelf.many}</h2>
        <Spreadsheets shelf={shelf} onChanged={onChanged} />
        {shelf.can_start && (
          <a class="button primary" href={links.design(shelf.game, shelf.id)}>
            <Icon name="plus" /> New {shelf.one}
          </a>
        )}
      </header>
      {own.length > 0 && list("Yours", own)}
      {[...grouped(rest, ({ pack }) => pack)].map(([pack, entries]) => list(pack, entries))}
    </>
  );
}
