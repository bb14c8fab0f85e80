import { useEffect, useState } from "preact/hooks";
import type { MatShip } from "../server/wire";
import { Drawer } from "./Drawer";
import { Lines } from "./Lines";
import { useMat } from "./mat";
import { Rows } from "./Rows";

export function Corrections({ ship, onClose }: { ship: MatShip; onClose: () => void }) {
  const mat = useMat();
  const { question, log, revision } = mat.view;
  const [opened] = useState(revision);
  const [name, setName] = useState(ship.sheet.name);
  useEffect(() => {
    if (question) onClose();
  }, [question]);
  const rename = (event: Event) => {
    event.preventDefault();
    mat.send({ do: "rename", ship: ship.sheet.piece, name });
  };
  return (
    <Drawer title={`Edit ${ship.sheet.name}`} onClose={onClose}>
      <form class="mat-rename" onSubmit={rename}>
        <input
          aria-label="Name"
          maxLength={60}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="button" disabled={["", ship.sheet.name].includes(name.trim())}>
          Rename
        </button>
      </form>
      <Rows rows={ship.corrections} />
      <div class="mat-start">
        <div role="status">{revision > opened && <Lines lines={log.slice(-1)} />}</div>
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Drawer>
  );
}
