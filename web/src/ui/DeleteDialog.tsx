import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface Props {
  what: string;
  name: string;
  /** If not "Delete". */
  verb?: string;
  onKeep: () => void;
  onDelete: () => void;
  /** What will be lost. */
  children: ComponentChildren;
}

export function DeleteDialog({ what, name, verb = "Delete", onKeep, onDelete, children }: Props) {
  return (
    <Dialog label={`${verb} a ${what}`} onClose={onKeep}>
      <h2>
        {verb} “{name}”?
      </h2>
      <p>{children}</p>
      <footer>
        <button type="button" class="button" onClick={onKeep}>
          Keep it
        </button>
        <button type="button" class="button destructive" onClick={onDelete}>
          {verb} it
        </button>
      </footer>
    </Dialog>
  );
}
