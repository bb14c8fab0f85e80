import { useTable } from "../table";
import { Pin } from "./Pin";

/** Rings and names the contact that was picked from the list. */
export function Spotlight() {
  const { stage, tab } = useTable();
  const contact = stage.spotlit.value;
  if (!contact || tab.value !== "Contacts") return null;
  return (
    <div class="markers" aria-hidden="true">
      <Pin at={contact.at}>
        <span class="spotlight" />
        <b class="tip beside">{contact.name}</b>
      </Pin>
    </div>
  );
}
