import { useLayoutEffect, useRef } from "preact/hooks";
import { isHost } from "../links/caller";
import type { Cover } from "../server/wire";
import { livery, painted } from "../ui/livery";
import { HomeLink } from "../ui/PageHeading";
import type { Table } from "./table";

/** Stands in for the whole table. Its button never takes the focus, so no stray key lifts it. */
export function CoverScreen({ table, cover }: { table: Table; cover: Cover }) {
  const nameOf = (side: string) => cover.sides.find(({ id }) => id === side)?.name;
  const [next, last] = [cover.pass_to, table.update.value?.side];
  const colours = livery(cover.sides, next);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [next]);
  return (
    <main class="cover" style={painted(colours)}>
      <HomeLink />
      <p class="eyebrow">{cover.name}</p>
      <i aria-hidden="true">{colours.emblem}</i>
      <h1 ref={heading} tabIndex={-1}>
        Pass the screen to {nameOf(next)}
      </h1>
      <p class="hint">Each side sees only what its own ships know. Everyone else, look away.</p>
      <button type="button" class="button primary" onClick={() => table.takeSeat(next)}>
        Take the seat as {nameOf(next)}
      </button>
      {last && last !== next && (
        <button type="button" class="button" onClick={() => table.takeSeat(last)}>
          Back to {nameOf(last)}
        </button>
      )}
      {isHost() && (
        <button type="button" class="button" onClick={() => table.openSeats()}>
          Invite a friend by link
        </button>
      )}
    </main>
  );
}
