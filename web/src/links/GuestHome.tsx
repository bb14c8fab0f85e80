import { Disclaimer, Masthead } from "../home/Masthead";
import { links } from "../routes";
import { Icon } from "../ui/Icon";
import { caller } from "./caller";
import { HeldSeats } from "./HeldSeats";
import { heldLinks } from "./keyring";

/** The home page of anyone but the host. */
export function GuestHome({ trouble }: { trouble?: string }) {
  return (
    <main class="page guest-home">
      <Masthead>
        {caller.value && (
          <a class="button" href={links.rules()}>
            <Icon name="book" /> Rulebooks
          </a>
        )}
      </Masthead>
      {trouble && (
        <p class="warning" role="alert">
          {trouble}
        </p>
      )}
      <HeldSeats links={heldLinks()} />
      {!caller.value && (
        <section class="plate welcome">
          <h2>Seats here are by link</h2>
          <p>
            Whoever started this server can send you a link to a battle or a campaign. Open it once,
            and this browser keeps your seat. There are no accounts.
          </p>
          <p class="hint">
            If you are the host, open the host link that Starhex printed when it started.
          </p>
        </section>
      )}
      <Disclaimer />
    </main>
  );
}
