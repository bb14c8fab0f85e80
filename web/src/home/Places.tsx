import { links } from "../routes";
import { api } from "../server/api";
import { isReplay, watchReplay } from "../table/recording";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";

const PLACES = [
  { name: "Rulebooks", icon: "book", href: links.rules(), use: "Read and search the rules" },
  { name: "Shipyard", icon: "tools", href: links.shipyard(), use: "Design ships and battles" },
  { name: "Campaigns", icon: "flag", href: links.campaign(), use: "Run a series with friends" },
  { name: "Lab", icon: "flask", href: links.lab(), use: "Test whether it is fair" },
  { name: "At a real table", icon: "cards", href: links.tabletop(), use: "Play with miniatures" },
] as const;

async function importFile(file: File) {
  if (await isReplay(file)) await watchReplay(file);
  else location.hash = links.battle((await api.import(file)).id);
}

/** The other pages, each with what it is for. */
export function Places() {
  return (
    <nav class="places" aria-label="Pages">
      {PLACES.map(({ name, icon, href, use }) => (
        <div key={name} class="button">
          <Icon name={icon} /> <a href={href}>{name}</a>
          <small>{use}</small>
        </div>
      ))}
      <FileButton label="Import a save or replay" onFile={importFile} />
    </nav>
  );
}
