import type { ComponentChildren } from "preact";
import { RuleLink } from "../../rules/RuleLink";
import { useDraft } from "../draft";
import { type Route, routeKey } from "../edits";

interface Titles {
  route: Route;
  label: string;
  note: string;
  rule: string;
}

export function Caption({ label, note, rule }: Omit<Titles, "route">) {
  if (!label && !note) return null;
  return (
    <p class="caption">
      <b>{label}</b> <RuleLink id={rule} /> <span class="hint">{note}</span>
    </p>
  );
}

/** A control, with its label above and its note below. The control names itself. */
export function Labelled(props: Titles & { class?: string; children: ComponentChildren }) {
  const { route, label, note, rule, class: look = "", children } = props;
  return (
    <div class={`field ${look}`} data-route={routeKey(route)}>
      <Caption label={label} rule={rule} note="" />
      {children}
      {note && <p class="hint">{note}</p>}
      <Findings route={route} />
    </div>
  );
}

export function Findings({ route }: { route: Route }) {
  const findings = useDraft().verdict.value?.findings ?? [];
  const here = findings.filter((each) => route.length && routeKey(each.route) === routeKey(route));
  return (
    <>
      {here.map(({ message, allowed }) => (
        <p key={message} class={allowed ? "hint" : "warning"}>
          {allowed ? `Allowed: ${message}` : message}
        </p>
      ))}
    </>
  );
}
