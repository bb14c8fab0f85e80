import { links } from "../routes";
import { api } from "../server/api";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { consulted } from "./RuleLink";
import { RuleText } from "./RuleText";

function close() {
  consulted.value = null;
}

addEventListener("hashchange", close);

export function RuleDrawer() {
  return consulted.value ? <Drawer id={consulted.value} /> : null;
}

function Drawer({ id }: { id: string }) {
  const { value: books, error } = useFetched(api.rulebooks, []);
  const book = books?.find(({ rules }) => rules.some((rule) => rule.id === id));
  const rule = book?.rules.find((rule) => rule.id === id);
  return (
    <Dialog label={`Rule ${id}`} class="drawer" onClose={close}>
      <header>
        <p class="eyebrow">{book?.name}</p>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      {rule && <RuleText rule={rule} />}
      {!rule && <p>{error ?? (books ? `No rulebook holds ${id}.` : "Loading…")}</p>}
      <a href={links.rules(id)} target="_blank" rel="noreferrer">
        Open the whole rulebook
      </a>
    </Dialog>
  );
}
