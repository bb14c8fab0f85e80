import { useState } from "preact/hooks";
import { PERSON } from "../../server/api";
import type { Invitations, NewGuest, Vacancy } from "../../server/wire";
import { Icon } from "../../ui/Icon";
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
  const [trouble, setTrouble] = useState("");
  const [isSending, setSending] = useState(false);
  const seat = chosen ?? likeliestSeat(invitations, table.inviting.value ?? []);
  const vacancy = invitations.sides.find(({ side }) => side === seat);
  const onlooker = Object.entries(ONLOOKERS).find(([id]) => id === seat)?.[1];

  const invite = async (event: Event) => {
    event.preventDefault();
    const side = vacancy?.side ?? "";
    const guest: NewGuest = { name, role: onlooker?.role ?? "player", side, ships };
    setSending(true);
    try {
      onInvited((await seating.invite(table.id, guest)).guest.id);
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
      <p class="hint">{vacancy ? consequence(vacancy, ships, invitations) : onlooker?.hint}</p>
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

function consequence(vacancy: Vacancy, ships: string[], { links }: Invitations): string {
  const isShared = links.some(({ guest }) => guest.side === vacancy.side && !guest.ships.length);
  const bot = vacancy.player === PERSON ? "" : ` The ${vacancy.player} gives up the side.`;
  if (ships.length) {
    const rest = isShared ? "those who share the side" : "your own screen";
    return `Flies only the ticked ships. Any that are nobody's stay with ${rest}.${bot}`;
  }
  const whole = isShared ? "Shares" : "Plays";
  const tick = Object.keys(vacancy.ships).length > 1 ? " Tick ships to give only those." : "";
  return `${whole} every ship of this side that is nobody else's.${bot}${tick}`;
}
