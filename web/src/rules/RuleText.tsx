import type { Rule } from "../server/wire";

/** The only HTML that the page takes from anywhere: the server renders it with markup escaped. */
export function Prose({ html }: { html: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function RuleText({ rule: { id, name, html }, wanted }: { rule: Rule; wanted?: boolean }) {
  return (
    <article class="rule" id={id} aria-current={wanted}>
      <h3>
        <span>{id}</span> {name}
      </h3>
      <Prose html={html} />
    </article>
  );
}
