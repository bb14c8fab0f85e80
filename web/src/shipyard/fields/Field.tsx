import { RuleLink } from "../../rules/RuleLink";
import type { Assessment, GroupField } from "../../server/wire";
import { IconButton } from "../../ui/Icon";
import { useDraft } from "../draft";
import { routeKey } from "../edits";
import { Choices } from "./Choices";
import { Counter, NameInput, NumberInput, TextInput, TrackInput } from "./Inputs";
import { Caption, Findings } from "./Labelled";
import { Plotter } from "./Plotter";

type AnyField = Assessment["form"][number];

export function Fields({ fields }: { fields: AnyField[] }) {
  const seen = new Map<string, number>();
  // A field keeps its key, and so the focus, while others come and go around it.
  const keyOf = ({ kind, route, label }: AnyField) => {
    const key = `${kind} ${kind === "count" || !route.length ? label : routeKey(route)}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key} ${seen.get(key)}`;
  };
  return (
    <div class="fields">
      {fields.map((field) => (
        <Field key={keyOf(field)} field={field} />
      ))}
    </div>
  );
}

function Field({ field }: { field: AnyField }) {
  switch (field.kind) {
    case "text":
      return <TextInput {...field} />;
    case "number":
      return <NumberInput {...field} />;
    case "choice":
      return <Choices {...field} />;
    case "count":
      return <Counter {...field} />;
    case "name":
      return <NameInput {...field} />;
    case "track":
      return <TrackInput {...field} />;
    case "map":
      return <Plotter {...field} />;
    case "group":
      return <Group {...field} />;
  }
}

function Group(group: GroupField) {
  const draft = useDraft();
  const { style, label, note, rule, route, fields, removal } = group;
  const remove = removal.length > 0 && (
    <IconButton
      icon="trash"
      label={`Remove ${label || fields[0]?.label || "this"}`}
      onClick={() => draft.choose(removal)}
    />
  );
  const inside = (
    <>
      <Fields fields={fields} />
      {fields.every((field) => routeKey(field.route) !== routeKey(route)) && (
        <Findings route={route} />
      )}
    </>
  );
  if (style === "folded")
    return (
      <details class="folded" data-route={routeKey(route)}>
        <summary>{label}</summary>
        {inside}
      </details>
    );
  if (style === "section")
    return (
      <section
        class="plate form-section"
        tabIndex={-1}
        aria-label={label}
        data-route={routeKey(route)}
      >
        <header>
          <h2>{label}</h2>
          <RuleLink id={rule} />
          <span class="hint">{note}</span>
          {remove}
        </header>
        {inside}
      </section>
    );
  return (
    <fieldset class={`group ${style}`} aria-label={label || undefined} data-route={routeKey(route)}>
      <div>
        <Caption {...group} />
        {inside}
      </div>
      {remove}
    </fieldset>
  );
}
