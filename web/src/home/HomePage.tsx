import { HeldSeats } from "../links/HeldSeats";
import { HOST, heldLinks } from "../links/keyring";
import { api } from "../server/api";
import { Pending } from "../ui/Pending";
import { SkippedPacks } from "../ui/SkippedPacks";
import { useFetched } from "../ui/useFetched";
import { BattleList } from "./BattleList";
import { Lessons } from "./Lessons";
import { Disclaimer, Masthead } from "./Masthead";
import { Places } from "./Places";
import { Scenarios } from "./Scenarios";

export function HomePage() {
  const { value: home, error, refresh } = useFetched(api.home, []);
  if (!home) return <Pending error={error} />;

  const unfinished = home.battles.filter(({ outcome }) => !outcome);
  const finished = home.battles.filter(({ outcome }) => outcome);
  return (
    <main class="page home">
      <Masthead />
      <SkippedPacks warnings={home.warnings} onLook={refresh} />
      <Lessons home={home} />
      <BattleList title="Battles in progress" battles={unfinished} onDeleted={refresh} />
      <HeldSeats links={heldLinks().filter(({ ticket }) => ticket.id !== HOST)} />
      <Places />
      <Scenarios home={home} />
      <BattleList title="Finished battles" battles={finished} onDeleted={refresh} />
      <Disclaimer />
    </main>
  );
}
