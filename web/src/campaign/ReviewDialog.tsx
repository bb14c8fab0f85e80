import { useState } from "preact/hooks";
import type { Review } from "../server/wire";
import { Total } from "../shipyard/Verdict";
import { SheetBlock } from "../table/panels/SheetBlock";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Switch } from "../ui/Switch";
import { useFetched } from "../ui/useFetched";
import { Asking } from "./Asking";
import type { RulingProps } from "./Rulings";

export function ReviewDialog({ member, berth, rule, onClose }: RulingProps) {
  const { value: review, error } = useFetched(berth.review, []);
  return (
    <Dialog label={`${member.name}’s design`} class="roomy" onClose={onClose}>
      <header class="closable">
        <h2>
          {member.name}’s {review?.name}
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      {review ? <Reviewing review={review} rule={rule} /> : <p>{error ?? "Loading…"}</p>}
    </Dialog>
  );
}

function Reviewing({ review, rule }: { review: Review; rule: RulingProps["rule"] }) {
  const { edition, findings, budgets, sheet } = review;
  const [withLeave, setLeave] = useState(false);
  const isIllegal = findings.some(({ allowed }) => !allowed);
  const decide = (value: (name: string) => string) =>
    rule(
      value("verdict") === "approve"
        ? { type: "approve", edition, with_leave: withLeave }
        : { type: "send-back", edition, note: value("note") },
    );
  return (
    <>
      <Alterations {...review} />
      <p class="totals">
        {budgets.map((budget) => (
          <Total key={budget.id} {...budget} />
        ))}
      </p>
      {sheet && (
        <details class="sheet">
          <summary>Her record sheet</summary>
          {sheet.blocks.map((block, index) => (
            <SheetBlock key={index} block={block} />
          ))}
        </details>
      )}
      <Asking label="Your ruling" onSend={decide}>
        {findings.map(({ message, allowed }) => (
          <p key={message} class={allowed ? "hint" : "warning"}>
            {allowed ? `Allowed before: ${message}` : message}
          </p>
        ))}
        {isIllegal ? (
          <Switch label="Allow it all the same" on={withLeave} onToggle={setLeave} />
        ) : (
          !findings.length && <p>It breaks no rule.</p>
        )}
        <label>
          A note, if you send it back
          <textarea name="note" maxLength={2000} />
        </label>
        <footer>
          <button type="submit" class="button" name="verdict" value="send-back">
            Send it back
          </button>
          <button
            type="submit"
            class="button primary"
            name="verdict"
            value="approve"
            disabled={isIllegal && !withLeave}
          >
            Approve
          </button>
        </footer>
      </Asking>
    </>
  );
}

function Alterations({ alterations, is_first }: Review) {
  if (!alterations.length) return <p>Nothing that counts has changed.</p>;
  return (
    <table class="alterations" aria-label={is_first ? "The design" : "What has changed"}>
      {!is_first && (
        <thead class="eyebrow">
          <tr>
            <th>Changed</th>
            <th>Out</th>
            <th>In</th>
          </tr>
        </thead>
      )}
      <tbody>
        {alterations.map(({ what, before, after }) => (
          <tr key={what}>
            <th scope="row">{what}</th>
            {!is_first && <td class="before">{before}</td>}
            <td>{after}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
