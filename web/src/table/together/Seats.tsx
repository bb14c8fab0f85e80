import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isHost } from "../../links/caller";
import { LinkCard } from "../../links/LinkCard";
import type { Invitations, Presence } from "../../server/wire";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { livery, painted } from "../../ui/livery";
import { Switch } from "../../ui/Switch";
import { useFetched } from "../../ui/useFetched";
import { listed } from "../../ui/words";
import { useTable } from "../table";
import { seating } from "./api";
import { canNotify, chooseToNotify, notifying } from "./attention";
import { HostsSeat } from "./HostsSeat";
import { InviteForm } from "./InviteForm";
import { mayStandInFor, StandInSwitch } from "./StandIn";

/** Everyone at the battle and, for the host, their links. It opens over the cover screen too. */
export function SeatsDialog() {
  const table = useTable();
  const people = table.people.all.value;
  const [shown, show] = useState("");
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  const { value: invitations, error } = useFetched(
    async () => (isHost() ? seating.list(table.id) : undefined),
    [people.map(({ id }) => id).join(), changes],
  );
  const close = () => {
    table.inviting.value = null;
  };
  return (
    <Dialog label="Seats" class="seats" onClose={close}>
      <header>
        <h2>{people.length || !isHost() ? "Seats" : "Play with friends"}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      {people.length > 0 && (
        <ul>
          {people.map((person) => {
            const { id, name } = person;
            const key = invitations?.links.find(({ guest }) => guest.id === id)?.key;
            return (
              <li key={id} aria-label={name}>
                <Person person={person} invitations={invitations}>
                  {key && (
                    <button
                      type="button"
                      class="chip"
                      aria-expanded={shown === id}
                      onClick={() => show(shown === id ? "" : id)}
                    >
                      {shown === id ? "Hide link" : "Link"}
                    </button>
                  )}
                </Person>
                {key && shown === id && (
                  <LinkCard
                    id={id}
                    name={name}
                    secret={key}
                    onRenewed={refresh}
                    removal={{
                      warning: removalWarning(person),
                      remove: () => seating.remove(table.id, id),
                    }}
                  />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {people.some((person) => mayStandInFor(table, person)) && (
        <p class="hint">The cadet or the ace can stand in for a player who is away.</p>
      )}
      {error && <p class="warning">{error}</p>}
      {invitations && (
        <>
          <InviteForm
            invitations={invitations}
            onInvited={(guest) => {
              show(guest);
              refresh();
            }}
          />
          <HostsSeat invitations={invitations} onChanged={refresh} />
        </>
      )}
      {people.length > 0 && <Notifications />}
    </Dialog>
  );
}

interface PersonProps {
  person: Presence;
  invitations?: Invitations;
  children: ComponentChildren;
}

function Person({ person, invitations, children }: PersonProps) {
  const table = useTable();
  const { id, name, role, sides, is_here, stand_in } = person;
  const banners = table.seat.cover.value?.sides ?? table.chart.sides;
  const invited = invitations?.links.find(({ guest }) => guest.id === id)?.guest;
  const names = invitations?.sides.find(({ side }) => side === invited?.side)?.ships;
  const facts = [
    { player: "", spectator: "Spectator", referee: "Referee" }[role],
    listed(banners.filter(({ id }) => sides.includes(id)).map(({ name }) => name)),
    listed(invited?.ships.flatMap((ship) => names?.[ship] ?? []) ?? []),
    is_here ? "here" : "not here",
    stand_in && `the ${stand_in} stands in`,
  ];
  return (
    <div class="person" style={painted(livery(banners, sides[0] ?? null))}>
      <Here person={person} />
      <div>
        <b>{name}</b> {person === table.people.me.value && "(you)"}
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <StandInSwitch person={person} />
      {children}
    </div>
  );
}

/** A disc for someone who is connected, and a ring for someone who is not. */
export function Here({ person: { is_here } }: { person: Presence }) {
  const label = is_here ? "Here" : "Not here";
  return <i class={is_here ? "presence here" : "presence"} role="img" aria-label={label} />;
}

function removalWarning({ name, role }: Presence): string {
  const ships = " The ships go to team-mates who share the side, or else to your own screen.";
  return `${name} loses the seat, and the link stops working.${role === "player" ? ships : ""}`;
}

function Notifications() {
  if (!canNotify) {
    return (
      <p class="hint">
        The tab's title says when it is your turn. A browser will also send a notification, but only
        for a server with https.
      </p>
    );
  }
  return (
    <Switch label="Notify me when it is my turn" on={notifying.value} onToggle={chooseToNotify}>
      While this tab is open and you are looking at something else.
    </Switch>
  );
}
