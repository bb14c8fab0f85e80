import type { Piece } from "../../server/wire";
import { painted } from "../../ui/livery";
import { COMPASS, hexName } from "../map/hexes";
import { type Table, useTable } from "../table";
import { rove } from "./roving";
import { type Contact, contactsOf, flight } from "./sightings";

/** The map as a table, from the selected ship, or else from the one that is to act. */
export function ContactList() {
  const table = useTable();
  if (table.tab.value !== "Contacts") return null;
  const scene = table.playback.scene.value;
  const ships = scene.pieces.filter(({ kind, double_of }) => kind === "ship" && !double_of);
  const selected = ships.find(({ id }) => id === table.selected.value);
  const ship = selected ?? foremost(table, ships);
  if (!ship) return <p class="panel hint">No ship is on the map.</p>;
  const contacts = contactsOf(ship, scene, table.chart);
  const tabStop = contacts.find(({ id }) => id === table.stage.spotlit.value?.id) ?? contacts[0];
  const where = [`in hex ${hexName(ship.at)}`, `facing ${COMPASS[ship.facing]}`, ...flight(ship)];
  return (
    <div class="panel contacts">
      <label>
        From
        <select
          value={selected?.id ?? ""}
          onChange={({ currentTarget }) => {
            table.selected.value = currentTarget.value || null;
          }}
        >
          <option value="">Whichever ship is to act</option>
          {ships.map(({ id, name, side }) => (
            <option key={id} value={id}>
              {name} ({table.sideName(side)})
            </option>
          ))}
        </select>
      </label>
      <table onKeyDown={(event) => rove(event, "down")}>
        <caption>
          <b>{ship.name}</b> is {where.join(", ")}. Dead ahead is 12&nbsp;o’clock.
        </caption>
        <thead>
          <tr>
            <th scope="col">Contact</th>
            <th scope="col">Range</th>
            <th scope="col">Bearing</th>
            <th scope="col">Facing</th>
            <th scope="col" class="spoken">
              Side, hex and state
            </th>
          </tr>
        </thead>
        <tbody>
          {contacts.map((contact) => (
            <Row key={contact.id} contact={contact} isTabStop={contact === tabStop} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** With no ship to act, the viewer's own first ship, or else anyone's. */
function foremost({ question, playback, latest }: Table, ships: Piece[]): Piece | undefined {
  const acting = question.value?.ask.unit ?? playback.scene.value.queue[0];
  const own = ships.find(({ side }) => side === latest.side);
  return ships.find(({ id }) => id === acting) ?? own ?? ships[0];
}

function Row({ contact, isTabStop }: { contact: Contact; isTabStop: boolean }) {
  const table = useTable();
  const { id, name, side, at, range, hour, facing, state } = contact;
  const isSpotlit = id === table.stage.spotlit.value?.id;
  const show = () => {
    table.stage.spotlit.value = isSpotlit ? null : contact;
    table.lookAt(at);
  };
  return (
    <tr style={painted(table.livery(side))}>
      <th scope="row">
        <button type="button" tabIndex={isTabStop ? 0 : -1} aria-pressed={isSpotlit} onClick={show}>
          {side && <i aria-hidden="true">{table.livery(side).emblem} </i>}
          {name}
        </button>
      </th>
      <td>{range}</td>
      <td>{hour ? `${hour} o’clock` : "same hex"}</td>
      <td>{facing !== null && COMPASS[facing]}</td>
      <td class="contact-state">
        {[table.sideName(side), `hex ${hexName(at)}`, ...state].filter(Boolean).join(" · ")}
      </td>
    </tr>
  );
}
