import "./links.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { links } from "../routes";
import { api } from "../server/api";
import { Icon } from "../ui/Icon";
import { caller, isHost } from "./caller";
import { ownKey } from "./keyring";
import { QrCode } from "./QrCode";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface Props {
  /** The ticket's id. */
  id: string;
  /** Whose link it is. */
  name: string;
  secret: string;
  /** Called with the new key. The card shows it whether or not `secret` follows. */
  onRenewed?: (secret: string) => void;
  /** Offers to take the seat away, once the warning has been read. */
  removal?: { warning: string; remove: () => Promise<unknown> };
  /** More buttons. */
  children?: ComponentChildren;
}

/** Something that is asked about before it is done. `act` gives the news of it. */
interface Drastic {
  label: string;
  warning: string;
  act: () => Promise<string>;
}

/** A link, and every way of handing it to someone. */
export function LinkCard({ id, name, secret, onRenewed, removal, children }: Props) {
  const [renewal, setRenewal] = useState({ of: "", key: "" });
  const [doubted, setDoubted] = useState<Drastic | null>(null);
  const [news, setNews] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const addresses = reachableAt();
  const [address = `${location.origin}/`, setAddress] = useState(addresses[0]);
  const join = links.join(renewal.of === secret ? renewal.key : secret);

  const renewing: Drastic = {
    label: "Stop the old link",
    warning: "The seat is kept, but whoever has the old link is turned away.",
    async act() {
      const { key } = await api.renew(id);
      setRenewal({ of: secret, key });
      onRenewed?.(key);
      return "This is the new link. The old one no longer works.";
    },
  };
  const removing: Drastic | undefined = removal && {
    label: "Take the seat away",
    warning: removal.warning,
    act: () => removal.remove().then(() => ""),
  };
  const tell = (deed: Promise<string>) => {
    setDoubted(null);
    deed.then(setNews, ({ message }) => setNews(message));
  };
  return (
    <section class="link-card" aria-label={`Link for ${name}`}>
      <QrCode text={address + join} label={`QR code of the link for ${name}`} />
      <div>
        <input
          ref={field}
          readOnly
          aria-label="Link"
          value={address + join}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {addresses.length > 1 && (
          <select aria-label="Address" onChange={(event) => setAddress(event.currentTarget.value)}>
            {addresses.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        )}
        {doubted ? (
          <div class="link-buttons">
            <button type="button" class="button destructive" onClick={() => tell(doubted.act())}>
              {doubted.label}
            </button>
            <button type="button" class="button" onClick={() => setDoubted(null)}>
              Keep it
            </button>
          </div>
        ) : (
          <div class="link-buttons">
            <button type="button" class="button primary" onClick={() => tell(copy(field.current))}>
              <Icon name="copy" /> Copy
            </button>
            <a class="button" href={`/${join}`} target="_blank" rel="noreferrer">
              Open in a new tab
            </a>
            {isHost() && (
              <button type="button" class="button" onClick={() => setDoubted(renewing)}>
                New link
              </button>
            )}
            {removing && (
              <button type="button" class="button" onClick={() => setDoubted(removing)}>
                Remove
              </button>
            )}
            {children}
          </div>
        )}
        <p class="hint" role="status">
          {doubted?.warning ??
            (news || "Whoever has this link has the seat, so send it privately.")}
        </p>
      </div>
      {!addresses.length && <Unreachable />}
    </section>
  );
}

function Unreachable() {
  // Only a server that others can reach gives the host a key.
  return ownKey() ? (
    <p class="warning">
      This address works on this computer only. Open Starhex by this computer's address on your
      network, and its links will use that.
    </p>
  ) : (
    <p class="warning">
      Only this computer can open the link. For friends and phones, stop Starhex and start it with{" "}
      <code>starhex serve --host 0.0.0.0</code>. Your games and seats are kept.
    </p>
  );
}

function reachableAt(): string[] {
  const isLocal = LOOPBACK.test(location.hostname);
  return isLocal ? (caller.value?.addresses ?? []) : [`${location.origin}/`];
}

/** Over plain http there is no `navigator.clipboard`, and only the old way works. */
async function copy(field: HTMLInputElement | null): Promise<string> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
  } catch {
    if (!document.execCommand("copy")) return "The link is selected. Copy it by hand.";
  }
  return "Copied.";
}
