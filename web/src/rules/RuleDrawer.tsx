import { useLayoutEffect, useRef } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { consulted } from "./RuleLink";
import { RuleSearch, searching } from "./RuleSearch";
import { RuleText } from "./RuleText";

function close() {
  consulted.value = null;
  searching.value = null;
}

addEventListener("hashchange", close);

/** Holds one rule, or else the search. */
export function RuleDrawer() {
  const [id, first] = [consulted.value, searching.value];
  if (!id && !first) return null;
  return (
    <Dialog label={id ? `Rule ${id}` : "Search the rules"} class="drawer" onClose={close}>
      {id ? (
        <Consulted id={id} />
      ) : (
        <>
          <header>
            <h2 class="eyebrow">Search the rules</h2>
            <IconButton icon="close" label="Close" onClick={close} />
          </header>
          <RuleSearch first={first ?? []} />
        </>
      )}
    </Dialog>
  );
}

function Consulted({ id }: { id: string }) {
  const { value: books, error } = useFetched(api.rulebooks, []);
  const book = books?.find(({ rules }) => rules.some((rule) => rule.id === id));
  const rule = book?.rules.find((rule) => rule.id === id);
  const back = useRef<HTMLButtonElement>(null);
  // The result that had the focus has gone.
  useLayoutEffect(() => back.current?.focus(), []);
  const showResults = () => {
    consulted.value = null;
  };
  return (
    <>
      <header>
        {searching.value && (
          <button ref={back} type="button" class="button" onClick={showResults}>
            <Icon name="back" /> Results
          </button>
        )}
        <p class="eyebrow">{book?.name}</p>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      {rule && <RuleText rule={rule} />}
      {!rule && <p>{error ?? (books ? `No rulebook holds ${id}.` : "Loading…")}</p>}
      <a href={links.rules(id)} target="_blank" rel="noreferrer">
        Open the whole rulebook
      </a>
    </>
  );
}
