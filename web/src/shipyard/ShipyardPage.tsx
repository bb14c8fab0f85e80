import "./shipyard.css";
import { useState } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import type { Shelf, Shown } from "../server/wire";
import { launchWith } from "../setup/launch";
import { Spreadsheets } from "../spreadsheets/Spreadsheets";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { grouped } from "../ui/grouped";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { Silhouette } from "../ui/Silhouette";
import { useFetched } from "../ui/useFetched";
import { everyKept } from "./keeping";

const COMMON_SHELVES = 5;

async function upload(file: File) {
  const { game, shelf, id } = (await api.shipyard.upload(file)).work;
  location.hash = links.design(game, shelf, id);
}

export function ShipyardPage({ path: [game, shelfId] }: { path: string[] }) {
  const [changes, setChanges] = useState(0);
  const { value: stock, error } = useFetched(api.shipyard.stock, [changes]);
  if (!stock) return <Pending error={error} />;
  const { shelves, warnings } = stock;
  const open = shelves.find((each) => each.game === game && each.id === shelfId) ?? shelves[0];
  const onChanged = () => setChanges(changes + 1);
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
        <FileButton label="Upload a design" accept=".toml,.txt" onFile={upload} />
      </PageHeading>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <Unsaved />
      <div class="shelf-lists">
        {[...grouped(shelves, ({ game_name }) => game_name)].map(([name, shelves]) => (
          <nav key={name} aria-label={name}>
            <h2 class="eyebrow">{name}</h2>
            {shelves.slice(0, COMMON_SHELVES).map(link)}
            <details open={shelves.slice(COMMON_SHELVES).some((each) => each === open)}>
              <summary>More</summary>
              {shelves.slice(COMMON_SHELVES).map(link)}
            </details>
          </nav>
        ))}
      </div>
      {open && <OpenShelf shelf={open} onChanged={onChanged} />}
    </main>
  );
}

function Unsaved() {
  const drafts = everyKept();
  if (!drafts.length) return null;
  return (
    <section class="plate unsaved" aria-label="Not saved yet">
      <h2 class="eyebrow">Not saved yet</h2>
      {drafts.map(([address, { table }]) => (
        <a key={address} href={address}>
          {String(table.name || "Unnamed")}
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

interface CardProps {
  shelf: Shelf;
  entry: Shown;
  onChanged: () => void;
}

function EntryCard({ shelf, entry, onChanged }: CardProps) {
  const [asking, setAsking] = useState(false);
  const { id, name, description, points, art, is_own, is_shipped, illegal } = entry;
  const address = links.design(shelf.game, shelf.id, id);
  const verb = is_shipped ? "Restore" : "Delete";
  const fly = async () => {
    const { work } = await api.shipyard.open([shelf.game, shelf.id, id]);
    await launchWith(() => api.shipyard.fly(work));
  };
  const remove = () => {
    setAsking(false);
    api.shipyard.delete([shelf.game, shelf.id, id]).then(onChanged, complain);
  };
  return (
    <li class="plate" aria-label={name}>
      {art && <Silhouette art={art} />}
      <div>
        <h4>
          {name} {illegal && <b class="illegal">Illegal</b>}
          {points !== null && <span class="cost">{points} points</span>}
        </h4>
        <p class="hint">{description}</p>
        <p class="deeds">
          {is_own && <a href={address}>Edit</a>}
          {shelf.can_copy && <a href={`${address}/copy`}>Copy</a>}
          {!is_own && <a href={address}>House-rule it</a>}
          {shelf.can_fly && (
            <button type="button" onClick={() => fly().catch(complain)}>
              Fly it
            </button>
          )}
          {is_own && (
            <button type="button" onClick={() => setAsking(true)}>
              {verb}
            </button>
          )}
        </p>
      </div>
      {asking && (
        <Dialog label={`${verb} ${name}?`} onClose={() => setAsking(false)}>
          <h2>
            {verb} {name}?
          </h2>
          <p>A copy of your file is kept in its pack's folder, in .deleted.</p>
          <footer>
            <button type="button" class="button" onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button type="button" class="button destructive" onClick={remove}>
              {verb}
            </button>
          </footer>
        </Dialog>
      )}
    </li>
  );
}
