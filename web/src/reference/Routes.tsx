import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Content, Described, Operation, Socket } from "./document";
import { Shape, Words } from "./Shape";

const JSON_TYPE = "application/json";
const CALLERS = { host: "host only", guests: "guests too", anyone: "no link needed" };

export interface Route {
  method: string;
  path: string;
  operation: Operation;
}

export function HttpRoute(route: Route) {
  const { method, path, operation } = route;
  const replies = Object.entries(operation.responses);
  return (
    <Entry verb={method} path={path} about={operation} who={CALLERS[operation["x-open-to"]]}>
      {operation.requestBody && <Payload title="Body" content={operation.requestBody.content} />}
      {replies.slice(0, 1).map(([status, { content }]) => (
        <Payload key={status} title={`Reply: ${status}`} content={content} />
      ))}
      <h3 class="eyebrow">Refusals</h3>
      <ul>
        {replies.slice(1).map(([status, { description }]) => (
          <li key={status} class="shape">
            <code class="name">{status}</code> {description}
          </li>
        ))}
      </ul>
      <h3 class="eyebrow">From a shell</h3>
      <pre>{curl(route)}</pre>
    </Entry>
  );
}

export function SocketRoute({ path, socket }: { path: string; socket: Socket }) {
  return (
    <Entry verb="socket" path={path} about={socket} who={CALLERS.guests}>
      <h3 class="eyebrow">Messages</h3>
      <ul>
        <Shape name="you send" schema={socket.hears} />
        <Shape name="you are sent" schema={socket.says} />
      </ul>
    </Entry>
  );
}

interface EntryProps {
  verb: string;
  path: string;
  about: Described;
  who: string;
  children: ComponentChildren;
}

function Entry({ verb, path, about, who, children }: EntryProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b class={`verb ${verb}`}>{verb}</b>
        <code>{path}</code>
        <span>{about.summary}</span>
        <small>{who}</small>
      </summary>
      {isOpen && (
        <div class="particulars">
          <Words text={about.description} />
          {about.parameters.length > 0 && <h3 class="eyebrow">In the address</h3>}
          <ul>
            {about.parameters.map(({ name, required, schema }) => (
              <Shape key={name} name={required ? name : `${name}?`} schema={schema} />
            ))}
          </ul>
          {children}
        </div>
      )}
    </details>
  );
}

function Payload({ title, content }: { title: string; content?: Content }) {
  return (
    <>
      <h3 class="eyebrow">{title}</h3>
      <ul>
        {Object.entries(content ?? {}).map(([type, { schema }]) =>
          type === JSON_TYPE && schema ? (
            <Shape key={type} name="JSON" schema={schema} unfolded />
          ) : (
            <li key={type}>
              A file, as <code>{type}</code>
            </li>
          ),
        )}
        {!content && <li>Nothing.</li>}
      </ul>
    </>
  );
}

function curl({ method, path, operation }: Route): string {
  const query = operation.parameters
    .filter((parameter) => parameter.in === "query" && parameter.required)
    .map(({ name }) => `${name}={${name}}`);
  const address = [location.origin + path, query.join("&")].filter(Boolean).join("?");
  const body = operation.requestBody?.content;
  return [
    "curl",
    method !== "get" && `-X ${method.toUpperCase()}`,
    operation["x-open-to"] !== "anyone" && '-H "Authorization: Bearer $KEY"',
    body && (JSON_TYPE in body ? "--json @body.json" : "--data-binary @FILE"),
    `"${address.replace(/\{(\w+)\}/g, (_, name) => `$${name.toUpperCase()}`)}"`,
  ]
    .filter(Boolean)
    .join(" ");
}
