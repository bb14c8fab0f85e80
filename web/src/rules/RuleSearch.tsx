import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { links, route } from "../routes";
import { api } from "../server/api";
import type { Found } from "../server/wire";
import { Icon } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { useShortcut } from "../ui/useShortcut";
import { counted } from "../ui/words";
import { consulted } from "./RuleLink";

/** While the search is open: the rules whose books come first. */
export const searching = signal<string[] | null>(null);
const typed = signal("");

/** So that a word is looked up once, and not at each of its letters. */
const PAUSE_MS = 120;
const LABEL = "Search the rules";

interface ButtonProps {
  /** The rules whose books come first. */
  cited: () => string[];
  children?: ComponentChildren;
}

/** Wherever it is on show, the `/` key presses it. */
export function SearchButton({ cited, children }: ButtonProps) {
  const open = () => {
    searching.value = [...new Set(cited())];
    consulted.value = null;
  };
  useShortcut("/", open, ".drawer");
  return (
    <button
      type="button"
      class={children ? "button" : "button square"}
      aria-label={LABEL}
      aria-keyshortcuts="/"
      title={`${LABEL} (/)`}
      onClick={open}
    >
      <Icon name="book" /> {children}
    </button>
  );
}

/** The arrow keys go between the box and the results, and Enter in the box opens the first. */
export function RuleSearch({ first }: { first: string[] }) {
  const words = typed.value.trim();
  const box = useRef<HTMLInputElement>(null);
  const { value, error } = useFetched(() => lookUp(words, first), [words]);
  const found = value?.found ?? [];

  useLayoutEffect(() => {
    // Once the dialog has opened, which gives the focus to its first button.
    queueMicrotask(() => {
      box.current?.focus();
      box.current?.select();
    });
  }, []);

  const openFirst = async (event: Event) => {
    event.preventDefault();
    const [best] = value?.words === words ? found : await api.searchRules(words, first);
    if (best) turnTo(best.id);
  };
  return (
    <form class="rule-search" aria-label={LABEL} onSubmit={openFirst} onKeyDown={moveFocus}>
      <input
        ref={box}
        aria-label="Words, or a rule's id"
        placeholder="Words, or a rule's id"
        enterKeyHint="search"
        autocomplete="off"
        maxLength={200}
        value={typed}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
      />
      <p class="hint" role="status">
        {error ?? (value?.words ? tally(value.words, found) : "Try “arcs”, or “tight turn”.")}
      </p>
      <ul>
        {found.map((rule) => (
          <li key={`${rule.book} ${rule.id}`}>
            <Result {...rule} />
          </li>
        ))}
      </ul>
    </form>
  );
}

async function lookUp(words: string, first: string[]) {
  await new Promise((go) => setTimeout(go, PAUSE_MS));
  const isWanted = words && words === typed.peek().trim();
  return { words, found: isWanted ? await api.searchRules(words, first) : [] };
}

function tally(words: string, found: Found[]): string {
  return found.length ? `${counted(found.length, "rule")}, best first` : `No rule has “${words}”.`;
}

function Result({ id, name, book, snippet }: Found) {
  return (
    <button type="button" onClick={() => turnTo(id)}>
      <b>
        <span>{id}</span> {name}
      </b>
      <small>{book}</small>
      <span>{snippet.map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece))}</span>
    </button>
  );
}

/** Among the rulebooks, the page itself turns to it. */
function turnTo(id: string) {
  if (route.value.page !== "rules") consulted.value = id;
  else {
    searching.value = null;
    location.hash = links.rules(id);
  }
}

function moveFocus(event: KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>("input, button"),
  ];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}
