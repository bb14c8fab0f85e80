import { createContext, Fragment } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Schema } from "./document";

export const Schemas = createContext<Record<string, Schema>>({});

/** Paragraphs, with `code` between backticks. */
export function Words({ text = "" }: { text?: string }) {
  return (
    <>
      {text.split("\n\n").map((paragraph) => (
        <p key={paragraph} hidden={!paragraph}>
          {paragraph.split("`").map((run, n) => (n % 2 ? <code key={n}>{run}</code> : run))}
        </p>
      ))}
    </>
  );
}

interface Props {
  name: string;
  schema: Schema;
  note?: string;
  unfolded?: boolean;
}

/** A name and its type. Each named type within it unfolds beneath, as deep as anyone asks. */
export function Shape({ name, schema, note = schema.description, unfolded }: Props) {
  const [shown, show] = useState(unfolded ? nameOf(schema.items || schema) : undefined);
  const inner = useContext(Schemas)[shown ?? ""];
  const toggle = (chosen: string) => show(chosen === shown ? undefined : chosen);
  return (
    <li class="shape">
      <code class="name">{name}</code>
      <div>
        <span class="type">
          <Type schema={schema} shown={shown} toggle={toggle} />
        </span>
        {"default" in schema && <small> · by default {JSON.stringify(schema.default)}</small>}
        <Words text={note} />
      </div>
      {inner && <Fields key={shown} schema={inner} />}
    </li>
  );
}

function Fields({ schema }: { schema: Schema }) {
  const { properties, required = [], description } = schema;
  return (
    <div class="unfolded">
      <Words text={description} />
      <ul>
        {Object.entries(properties ?? {}).map(([name, field]) => (
          <Shape key={name} name={required.includes(name) ? name : `${name}?`} schema={field} />
        ))}
        {!properties && <Shape name="as" schema={schema} note="" />}
      </ul>
    </div>
  );
}

interface TypeProps {
  schema: Schema;
  shown?: string;
  toggle: (name: string) => void;
}

function Type({ schema, shown, toggle }: TypeProps) {
  const joined = (parts: Schema[], between = "") =>
    parts.map((part, n) => (
      <Fragment key={n}>
        {n > 0 && between}
        <Type schema={part} shown={shown} toggle={toggle} />
      </Fragment>
    ));
  const name = nameOf(schema);
  if (name) {
    return (
      <button type="button" aria-expanded={name === shown} onClick={() => toggle(name)}>
        {name}
      </button>
    );
  }
  if (schema.anyOf) return <>{joined(schema.anyOf, " | ")}</>;
  if (schema.enum) return <>{schema.enum.map((value) => JSON.stringify(value)).join(" | ")}</>;
  if (schema.prefixItems) return <>[{joined(schema.prefixItems, ", ")}]</>;
  if (schema.additionalProperties) {
    return <>object of {joined([schema.additionalProperties])}</>;
  }
  return (
    <>
      {schema.items ? <>[{joined([schema.items])}, …]</> : (schema.type ?? "anything")}
      <small>{bounds(schema)}</small>
    </>
  );
}

function nameOf(schema: Schema) {
  return schema.$ref?.split("/").at(-1);
}

function bounds(schema: Schema): string {
  const span = (least?: number, most?: number, unit = "") => {
    if (least === undefined) return most !== undefined && `up to ${most}${unit}`;
    return most === undefined ? `at least ${least}${unit}` : `${least} to ${most}${unit}`;
  };
  const said = [
    span(schema.minimum, schema.maximum),
    span(schema.minLength, schema.maxLength, " characters"),
    span(schema.minItems, schema.maxItems, " items"),
    schema.pattern,
    schema.contentEncoding,
  ].filter(Boolean);
  return said.length ? ` (${said.join(", ")})` : "";
}
