import "./links.css";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { when } from "../ui/words";
import { addressOf, forget, type HeldLink, heldLink } from "./keyring";

const UNVISITED = {
  server: "Everything on this server",
  battle: "A battle",
  campaign: "A campaign",
  table: "A real table",
};

export function HeldSeats({ links }: { links: HeldLink[] }) {
  const [doomed, setDoomed] = useState<HeldLink | null>(null);
  const held = links.filter(({ ticket }) => heldLink(ticket.id));
  if (!held.length) return null;
  return (
    <section class="battles" aria-label="Your seats">
      <h2 class="eyebrow">Your seats</h2>
      <ul>
        {held.map((link) => (
          <li key={link.ticket.id} class="plate">
            <div>
              <b>{titleOf(link)}</b>
              <p class="hint">
                {link.ticket.name}
                {link.ticket.is_referee && ", referee"} · {when(link.used)}
              </p>
            </div>
            <a class="button" href={addressOf(link.ticket)}>
              Open
            </a>
            <IconButton icon="trash" label="Forget" onClick={() => setDoomed(link)} />
          </li>
        ))}
      </ul>
      {doomed && <Forgetting link={doomed} onClose={() => setDoomed(null)} />}
    </section>
  );
}

function Forgetting({ link, onClose }: { link: HeldLink; onClose: () => void }) {
  const confirm = () => {
    forget(link.ticket.id);
    onClose();
  };
  return (
    <Dialog label="Forget a seat" onClose={onClose}>
      <h2>Forget “{titleOf(link)}”?</h2>
      <p>Only this browser forgets it. The link still works, if you have it somewhere else.</p>
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Keep it
        </button>
        <button type="button" class="button destructive" onClick={confirm}>
          Forget it
        </button>
      </footer>
    </Dialog>
  );
}

function titleOf({ title, ticket }: HeldLink): string {
  return title ?? UNVISITED[ticket.place];
}
