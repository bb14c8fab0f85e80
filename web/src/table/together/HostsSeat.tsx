import { HOST } from "../../links/keyring";
import type { Invitations } from "../../server/wire";
import { complain } from "../../ui/Notice";
import { useTable } from "../table";
import { seating } from "./api";

/** No side's id has brackets. */
const REFEREE = "(referee)";

interface Props {
  invitations: Invitations;
  onChanged: () => void;
}

/** The host shares a side with guests, or referees, at her own screen. */
export function HostsSeat({ invitations: { links, sides }, onChanged }: Props) {
  const table = useTable();
  const hers = links.find(({ guest }) => guest.id === HOST)?.guest;
  const shared = sides.filter(({ side }) => links.some(({ guest }) => guest.side === side));
  const take = (seat: string) => {
    if (!seat) return seating.standUp(table.id);
    if (seat === REFEREE) return seating.sitDown(table.id, { role: "referee", side: "" });
    return seating.sitDown(table.id, { role: "player", side: seat });
  };
  return (
    <label class="hosts-seat">
      At this screen, you
      <select
        value={hers?.role === "referee" ? REFEREE : (hers?.side ?? "")}
        onChange={({ currentTarget }) =>
          take(currentTarget.value).catch(complain).finally(onChanged)
        }
      >
        <option value="">Play whatever has no link</option>
        {shared.map(({ side, name }) => (
          <option key={side} value={side}>
            Share {name}
          </option>
        ))}
        <option value={REFEREE}>Referee, and see everything</option>
      </select>
    </label>
  );
}
