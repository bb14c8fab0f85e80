import type { ComponentChildren } from "preact";
import { RuleLink } from "../rules/RuleLink";
import type { Assessment, Budget, Finding } from "../server/wire";
import { SheetBlock } from "../table/panels/SheetBlock";
import { grouped } from "../ui/grouped";
import { Silhouette } from "../ui/Silhouette";
import { useDraft } from "./draft";
import { type Route, routeKey } from "./edits";

/** What the design costs, what is wrong with it, and what it will be like. */
export function Verdict(props: Assessment & { children?: ComponentChildren }) {
  const { findings, budgets, sheet, art, specimen, children } = props;
  return (
    <aside class="verdict">
      {findings.length > 0 && (
        <ul class="plate findings" aria-label="Problems" tabIndex={-1}>
          {findings.map((finding, index) => (
            <Problem key={index} {...finding} />
          ))}
        </ul>
      )}
      {children}
      {budgets.length > 0 && (
        <section class="plate" aria-label="Budgets">
          {budgets.map((budget) => (
            <Account key={budget.id} {...budget} />
          ))}
        </section>
      )}
      {sheet && (
        <article class="plate sheet" aria-label="Record sheet">
          <header>
            <Silhouette art={art ?? undefined} />
            <div>
              <h2>{sheet.name}</h2>
              <p>{sheet.subtitle}</p>
              <p>As it begins a battle. Any points here include its crew.</p>
            </div>
          </header>
          {sheet.blocks.map((block, index) => (
            <SheetBlock key={index} block={block} />
          ))}
        </article>
      )}
      {specimen && (
        <article class="plate sheet" aria-label="Preview">
          <p class="hint">{specimen.caption}</p>
          {specimen.table && <SheetBlock block={specimen.table} />}
          <ol class="specimens">
            {specimen.cards.map(({ title, lines }, index) => (
              <li key={index}>
                <b>{title}</b>
                {lines.map((line) => (
                  <small key={line}>{line}</small>
                ))}
              </li>
            ))}
          </ol>
        </article>
      )}
    </aside>
  );
}

function Problem({ message, rule, route, allowed, toggle }: Finding) {
  const draft = useDraft();
  return (
    <li>
      <p class={allowed ? "hint" : "warning"}>{allowed ? `Allowed: ${message}` : message}</p>
      <div>
        {route.length > 0 && (
          <button type="button" class="chip" onClick={() => show(route)}>
            Show me
          </button>
        )}
        <RuleLink id={rule} class="chip">
          {rule && `Read ${rule}`}
        </RuleLink>
        {toggle.length > 0 && (
          <button
            type="button"
            class="chip"
            aria-disabled={draft.settling.value}
            onClick={() => draft.choose(toggle)}
          >
            {allowed ? "Forbid it again" : "The referee allows it"}
          </button>
        )}
      </div>
    </li>
  );
}

/** Scrolls to the field at this route, or else to the nearest one within it or around it. */
function show(route: Route): void {
  const fields = [...document.querySelectorAll<HTMLElement>("[data-route]")];
  const key = routeKey(route);
  const field =
    fields.find(({ dataset }) => dataset.route === key) ??
    fields.find(({ dataset }) => dataset.route?.startsWith(`${key}/`));
  if (!field && route.length > 1) show(route.slice(0, -1));
  field?.closest("details")?.setAttribute("open", "");
  field?.scrollIntoView({ block: "center" });
  field?.querySelector<HTMLElement>("input, select, button:not([tabindex])")?.focus();
}

function sum(items: Budget["items"]): number {
  return items.reduce((total, { amount }) => total + amount, 0);
}

export function Total({ name, items, limit }: Budget) {
  const spent = sum(items);
  const over = limit === null ? 0 : spent - limit;
  return (
    <span class={over > 0 ? "total over" : "total"}>
      {name} <b>{spent}</b>
      {limit !== null && ` of ${limit}`}
      {over > 0 && `, ${over} over`}
    </span>
  );
}

function Account(budget: Budget) {
  return (
    <details class="account" open={budget.limit === null}>
      <summary>
        <Total {...budget} />
      </summary>
      <dl>
        {[...grouped(budget.items, ({ label }) => label)].map(([label, alike]) => (
          <div key={label}>
            <dt>
              <RuleLink id={alike[0].rule} class="row-name">
                {alike.length > 1 ? `${label} (×${alike.length})` : label}
              </RuleLink>
            </dt>
            <dd>{sum(alike)}</dd>
          </div>
        ))}
      </dl>
      <RuleLink id={budget.rule} />
    </details>
  );
}
