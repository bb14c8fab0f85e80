import "./rules.css";
import { useEffect } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { Prose, RuleText } from "./RuleText";

/** `id` names a pack, or a rule to turn to. */
export function RulebookPage({ id }: { id: string }) {
  const { value: books, error } = useFetched(api.rulebooks, []);
  useEffect(() => document.getElementById(id)?.scrollIntoView(), [id, books]);
  if (!books) return <Pending error={error} />;

  const book =
    books.find(({ pack, rules }) => pack === id || rules.some((rule) => rule.id === id)) ??
    books[0];
  if (!book) return <Pending error="There are no rulebooks." />;
  return (
    <main class="page rulebook">
      <PageHeading title="Rulebooks" />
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
