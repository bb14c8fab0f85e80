import { useState } from "preact/hooks";
import { LinkCard } from "../links/LinkCard";
import { IconButton } from "../ui/Icon";
import { useFetched } from "../ui/useFetched";
import { tabletop } from "./api";
import { Drawer } from "./Drawer";

export function Share({ id }: { id: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="link" label="Share this table" onClick={() => setOpen(true)} />
      {isOpen && (
        <Drawer title="Share this table" onClose={() => setOpen(false)}>
          <p class="hint">Any number of phones may use the one link. It opens only this table.</p>
          <TablesLink id={id} />
        </Drawer>
      )}
    </>
  );
}

function TablesLink({ id }: { id: string }) {
  const { value: link, error } = useFetched(() => tabletop.share(id), [id]);
  if (!link) return <p class={error ? "warning" : "hint"}>{error ?? "Loading…"}</p>;
  return <LinkCard id={id} name="this table" secret={link.key} />;
}
