import { useEffect, useRef, useState } from "preact/hooks";
import { HOST } from "../../links/keyring";
import { PERSON } from "../../server/api";
import type { Invitations, NewGuest, Vacancy } from "../../server/wire";
import { Icon } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { useTable } from "../table";
import { seating } from "./api";

const LONGEST_NAME = 40;
/** By the value of their options. No side's id has brackets. */
const ONLOOKERS = {
  "(spectator)": {
    role: "spectator",
    label: "Spectator",
    hint: "Sees only what every side may see, until the battle ends.",
  },
  "(referee)": {
    role: "referee",
    label: "Referee",
    hint: "Sees everything, may run the opposition, and may change anything.",
  },
} as const;

interface Props {
  invitations: Invitations;
  onInvited: (guest: string) => void;
}

export function InviteForm({ invitations, onInvited }: Props) {
  const table = useTable();
  const [name, setName] = useState("");
  const [chosen, choose] = useState<string>();
  const [ships, setShips] = useState<string[]>([]);
  const [wantsToShare, setWantsToShare] = useState<boolean>();
  const [trouble, setTrouble] = useState("");
  const [isSending, setSending] = useState(false);
  const seat = chosen ?? likeliestSeat(invitations, table.inviting.value ?? []);
  const vacancy = invitations.sides.find(({ side }) => side === seat);
  const onlooker = Object.entries(ONLOOKERS).find(([id]) => id === seat)?.[1];
  const plays = table.update.value?.plays ?? [];
  const isSeated = invitations.links.some(({ guest }) => guest.id === HOST);
  const wouldLoseSide = plays.includes(seat) && !isSeated && !ships.length;
  // Unless she says otherwise, she does not give away the only side that she has.
  const shares = wouldLoseSide && (wantsToShare ?? plays.length === 1);

  const nameBox = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!invitations.links.length) nameBox.current?.focus();
  }, []);

  const invite = async (event: Event) => {
    event.preventDefault();
    const side = vacancy?.side ?? "";
    const guest: NewGuest = { name, role: onlooker?.role ?? "player", side, ships };
    setSending(true);
    try {
      const invited = await seating.invite(table.id, guest);
      if (shares) await seating.sitDown(table.id, { role: "player", side });
      onInvited(invited.guest.id);
      setName("");
      setShips([]);
      setTrouble("");
    } catch (error) {
      setTrouble((error as Error).message);
    }
    setSending(false);
  };
  const toggle = (ship: string) =>
    setShips(ships.includes(ship) ? ships.filter((other) => other !== ship) : [...ships, ship]);

  return (
    <form class="invite" aria-label="Invite someone" onSubmit={invite}>
      <h3 class="eyebrow">Invite someone</h3>
      <label>
        Name
        <input
          ref={nameBox}
          required
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <label>
        Seat
        <select
          value={seat}
          onChange={({ currentTarget }) => {
            choose(currentTarget.value);
            setShips([]);
          }}
        >
          {invitations.sides.map(({ side, name }) => (
            <option key={side} value={side}>
              {name}
            </option>
          ))}
          {Object.entries(ONLOOKERS).map(([id, { label }]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {vacancy && Object.keys(vacancy.ships).length > 1 && (
        <fieldset aria-label="Ships">
          {Object.entries(vacancy.ships).map(([ship, shipName]) => {
            const owner = invitations.links.find(({ guest }) => guest.ships.includes(ship));
            return (
              <label key={ship}>
                <input
                  type="checkbox"
                  disabled={Boolean(owner)}
                  checked={ships.includes(ship)}
                  onChange={() => toggle(ship)}
                />
                {shipName} {owner && `(${owner.guest.name})`}
              </label>
            );
          })}
        </fieldset>
      )}
      <p class="hint">
        {vacancy ? consequence(vacancy, ships, shares, invitations) : onlooker?.hint}
      </p>
      {wouldLoseSide && (
        <Switch label="I play on this side too" on={shares} onToggle={setWantsToShare} />
      )}
      {trouble && (
        <p class="warning" role="alert">
          {trouble}
        </p>
      )}
      <button type="submit" class="button primary" disabled={isSending || !name.trim()}>
        <Icon name="link" /> Make the link
      </button>
    </form>
  );
}

/** A side that was set up for friends and has none yet; or else the last, as the first is hers. */
function likeliestSeat({ sides, links }: Invitations, meant: string[]): string {
  const isFree = (side: string) => !links.some(({ guest }) => guest.side === side);
  return meant.find(isFree) ?? meant[0] ?? sides.at(-1)?.side ?? "(spectator)";
}

function consequence(
  vacancy: Vacancy,
  ships: string[],
  withHost: boolean,
  { links }: Invitations,
): string {
  const isShared =
    withHost || links.some(({ guest }) => guest.side === vacancy.side && !guest.ships.length);
  const bot = vacancy.player === PERSON ? "" : ` The ${vacancy.player} gives up the side.`;
  if (ships.length) {
    const rest = isShared ? "those who share the side" : "your own screen";
    return `Flies only the ticked ships. Any that are nobody's stay with ${rest}.${bot}`;
  }
  const whole = isShared ? "Shares" : "Plays";
  const tick = Object.keys(vacancy.ships).length > 1 ? " Tick ships to give only those." : "";
  return `${whole} every ship of this side that is nobody else's.${bot}${tick}`;
}
