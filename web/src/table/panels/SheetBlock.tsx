import { RuleLink } from "../../rules/RuleLink";
import type { Meters, RecordSheet, Table, Track } from "../../server/wire";
import { FactList } from "./FactList";
import { ShipDiagram } from "./ShipDiagram";

export function SheetBlock({ block }: { block: RecordSheet["blocks"][number] }) {
  switch (block.kind) {
    case "meters":
      return <MetersBlock {...block} />;
    case "track":
      return <TrackBlock {...block} />;
    case "table":
      return <TableBlock {...block} />;
    case "facts":
      return <FactList facts={block.facts} />;
    case "diagram":
      return <ShipDiagram {...block} />;
  }
}

function MetersBlock({ stats }: Meters) {
  return (
    <div class="meters">
      {stats.map(({ label, value, full, rule }) => (
        <RuleLink key={label} id={rule} class={value < full ? "meter lowered" : "meter"}>
          <b>
            {value}
            {value !== full && <small>/{full}</small>}
          </b>
          {label}
        </RuleLink>
      ))}
    </div>
  );
}

function TrackBlock({ label, marks, crossed, legend }: Track) {
  return (
    <section class="track">
      <h3>
        {label}
        <span>
          {Math.max(0, marks.length - crossed)} of {marks.length} boxes left
        </span>
      </h3>
      <p class="spoken">
        Marks to come: {marks.slice(crossed).filter(Boolean).join(", ") || "none"}
      </p>
      <ol aria-hidden="true">
        {marks.map((mark, box) => (
          <li key={box} class={box < crossed ? "crossed" : ""} title={legend[mark]}>
            {mark}
          </li>
        ))}
      </ol>
      <details>
        <summary>What the marks mean</summary>
        <Marks meanings={Object.entries(legend).sort(byMark)} />
      </details>
    </section>
  );
}

export function Marks({ meanings }: { meanings: [string, string][] }) {
  return (
    <dl>
      {meanings.map(([mark, meaning]) => (
        <div key={mark}>
          <dt>{mark}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function byMark([a]: [string, string], [b]: [string, string]): number {
  return a.localeCompare(b, "en", { numeric: true });
}

function TableBlock({ headings, rows }: Table) {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells: [name, ...cells], struck, rule }, row) => (
          <tr key={row}>
            <td>
              <RuleLink id={rule} class="row-name">
                {struck ? <s>{name}</s> : name}
              </RuleLink>
              {struck && <span class="spoken">(out of use)</span>}
            </td>
            {cells.map((cell, column) => (
              <td key={column}>{struck ? <s>{cell}</s> : cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
