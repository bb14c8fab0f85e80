import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface Props {
  what: string;
  name: string;
  onKeep: () => void;
  onDelete: () => void;
  /** What will be lost. */
  children: ComponentChildren;
}

export function DeleteDialog({ what, name, onKeep, onDelete, children }: Props) {
  return (
    <Dialog label={`Delete a ${what}`} onClose={onKeep}>
      <h2>Delete “{name}”?</h2>
      <p>{children}</p>
      <footer>
        <button type="button" class="button" onClick={onKeep}>
          Keep it
        </button>
        <button type="button" class="button destructive" onClick={onDelete}>
          Delete it
        </button>
      </footer>
    </Dialog>
  );
}
