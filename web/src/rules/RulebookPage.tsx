import "./rules.css";
import { useEffect } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { SearchButton } from "./RuleSearch";
import { Prose, RuleText } from "./RuleText";

/** `id` names a pack, or a rule to turn to. */
export function RulebookPage({ id }: { id: string }) {
  const { value: books, error } = useFetched(api.rulebooks, []);
  useEffect(() => document.getElementById(id)?.scrollIntoView(), [id, books]);
  if (!books) return <Pending error={error} />;

  const named = books.find(
    ({ pack, rules }) => pack === id || rules.some((rule) => rule.id === id),
  );
  const book = named ?? books[0];
  if (!book) return <Pending error="There are no rulebooks." />;
  return (
    <main class="page rulebook">
      <PageHeading title="Rulebooks">
        <SearchButton cited={() => book.rules.map(({ id }) => id)}>
          Search <kbd>/</kbd>
        </SearchButton>
      </PageHeading>
      {id && !named && (
        <p class="warning" role="alert">
          There is no rulebook or rule “{id}”. If it is one of yours, the shipyard says what is
          wrong with its pack.
        </p>
      )}
      <nav class="shelf" aria-label="Rulebooks">
        {books.map(({ pack, name }) => (
          <a key={pack} class="chip" href={links.rules(pack)} aria-current={pack === book.pack}>
            {name}
          </a>
        ))}
      </nav>
      <nav class="contents" aria-label="Contents">
        {book.rules.map(({ id, name }) => (
          <a key={id} href={links.rules(id)}>
            <span>{id}</span> {name}
          </a>
        ))}
      </nav>
      <section class="plate">
        <h2>{book.name}</h2>
        <Prose html={book.preface} />
        {book.rules.map((rule) => (
          <RuleText key={rule.id} rule={rule} wanted={rule.id === id} />
        ))}
      </section>
    </main>
  );
}
