import { useEffect, useMemo, useState } from "preact/hooks";
import { isHost } from "../links/caller";
import { entitle } from "../links/keyring";
import { links } from "../routes";
import { HomeLink } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { Title } from "../ui/Title";
import { Cards } from "./Cards";
import { Dock, type Pane } from "./Dock";
import { Fleet } from "./Fleet";
import { HitPad } from "./HitPad";
import { Lines } from "./Lines";
import { Mat, MatContext } from "./mat";
import { Share } from "./Share";
import { Sheet } from "./Sheet";

interface Props {
  id: string;
  pane?: string;
  shipId?: string;
}

export function MatPage({ id, pane: wanted, shipId }: Props) {
  const mat = useMemo(() => new Mat(id), [id]);
  const [hitId, setHit] = useState<string>();
  useEffect(() => mat.watch(), [mat]);
  const [view, trouble] = [mat.latest.value, mat.trouble.value];
  useEffect(() => (view ? entitle(id, view.name) : undefined), [view?.name]);
  if (!view) return <Pending error={trouble || undefined} />;

  const [chosen, struck] = [mat.ship(shipId), mat.ship(hitId)];
  const shown = chosen ?? view.ships[0];
  const outside = isHost()
    ? { href: links.tabletop(), label: "All tables" }
    : { href: links.home, label: "Home" };
  const allShips = { href: links.tabletop(id, "ships"), label: "All ships" };
  let pane: Pane = view.cards && wanted !== "ships" ? "cards" : "ships";
  if (wanted === "log") pane = "log";
  if (chosen) pane = "sheet";
  return (
    <MatContext.Provider value={mat}>
      <div class="mat mat-table" data-pane={pane}>
        <header class="mat-top">
          <HomeLink {...(chosen ? allShips : outside)} />
          <Title text={view.name} />
          <b>Turn {view.turn}</b>
          {isHost() && <Share id={id} />}
        </header>
        {(trouble || view.verdict) && (
          <p class={trouble ? "warning mat-banner" : "mat-banner mat-verdict"} role="status">
            {trouble || view.verdict}
          </p>
        )}
        <main inert={view.question !== null}>
          {view.cards && <Cards {...view.cards} />}
          <Fleet open={shown} onHit={setHit} />
          {shown && <Sheet key={shown.sheet.piece} ship={shown} />}
          <section class="mat-pane mat-log" aria-label="Log">
            <Lines lines={view.log.toReversed()} linked />
          </section>
        </main>
        <Dock pane={pane} ship={chosen} onHit={setHit} />
        {struck && <HitPad ship={struck} onClose={() => setHit(undefined)} />}
      </div>
    </MatContext.Provider>
  );
}
