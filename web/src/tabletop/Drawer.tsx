import type { ComponentChildren } from "preact";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Notice } from "../ui/Notice";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that rises from the bottom of the screen, where the thumb is. */
export function Drawer({ title, onClose, children }: Props) {
  return (
    <Dialog label={title} class="mat-drawer" onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      {children}
      {/* The page's own is behind the dialog. */}
      <Notice />
    </Dialog>
  );
}
