import { useState } from "preact/hooks";
import type { Comrade, Dossier, Ruled, Scar } from "../server/wire";
import { Dialog } from "../ui/Dialog";
import { Asking } from "./Asking";
import type { Berth } from "./api";

export interface RulingProps {
  member: Comrade;
  dossier: Dossier;
  berth: Berth;
  rule: (ruling: Ruled["ruling"]) => Promise<unknown>;
  onClose: () => void;
}

function Footer({ deed, onClose }: { deed: string; onClose: () => void }) {
  return (
    <footer>
      <button type="button" class="button" onClick={onClose}>
        Cancel
      </button>
      <button type="submit" class="button primary">
        {deed}
      </button>
    </footer>
  );
}

export function AwardDialog({ member, dossier, rule, onClose }: RulingProps) {
  const award = (value: (name: string) => string) =>
    rule({
      type: "award",
      xp: Number(value("xp")),
      note: value("note"),
      after: dossier.awards.length,
    });
  return (
    <Dialog label="Award XP" onClose={onClose}>
      <h2>Award XP to {member.name}</h2>
      <Asking label="Award" onSend={award}>
        <label>
          XP
          <input name="xp" type="number" required min={-1000} max={1000} />
        </label>
        <p class="hint">A number below zero takes XP back.</p>
        <label>
          What for
          <input name="note" maxLength={200} autocomplete="off" />
        </label>
        <Footer deed="Award" onClose={onClose} />
      </Asking>
    </Dialog>
  );
}

export function RefitDialog({ member, dossier: { wear, is_wreck }, rule, onClose }: RulingProps) {
  const partsOf = (kind?: Scar["kind"]) =>
    wear.filter((scar) => !kind || scar.kind === kind).map(({ part }) => part);
  const [parts, setParts] = useState(partsOf());
  const toggle = (part: string) =>
    setParts(parts.includes(part) ? parts.filter((each) => each !== part) : [...parts, part]);
  const shortcuts = {
    Everything: partsOf(),
    "Ammunition only": partsOf("ammunition"),
    Nothing: [],
  };
  return (
    <Dialog label="Refit" onClose={onClose}>
      <h2>Refit {member.ship || member.name}</h2>
      <Asking label="Refit" onSend={() => rule({ type: "refit", parts })}>
        {is_wreck ? (
          <p>She was destroyed. A refit gives her a new hull of the same design, fully armed.</p>
        ) : (
          <>
            <p class="shortcuts">
              {Object.entries(shortcuts).map(([label, chosen]) => (
                <button key={label} type="button" class="chip" onClick={() => setParts(chosen)}>
                  {label}
                </button>
              ))}
            </p>
            <fieldset>
              <legend>Made good</legend>
              {wear.map(({ part, words }) => (
                <label key={part} class="ticked">
                  <input
                    type="checkbox"
                    checked={parts.includes(part)}
                    onChange={() => toggle(part)}
                  />
                  {words}
                </label>
              ))}
            </fieldset>
          </>
        )}
        <Footer deed="Refit her" onClose={onClose} />
      </Asking>
    </Dialog>
  );
}

export function ReopenDialog({ member, rule, onClose }: RulingProps) {
  return (
    <Dialog label="Reopen" onClose={onClose}>
      <h2>Reopen {member.ship}?</h2>
      <Asking label="Reopen" onSend={() => rule({ type: "reopen" })}>
        <p>
          {member.name} may then change what she began with and what she has bought. She keeps her
          XP and her damage, and cannot fly until you approve her again.
        </p>
        <Footer deed="Reopen her" onClose={onClose} />
      </Asking>
    </Dialog>
  );
}
