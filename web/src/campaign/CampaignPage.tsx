import { useEffect, useState } from "preact/hooks";
import { caller, isHost, isTurnedAway } from "../links/caller";
import { entitle } from "../links/keyring";
import { links } from "../routes";
import type { CampaignView } from "../server/wire";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { usePolled } from "../ui/usePolled";
import { campaignAt } from "./api";
import { BattleRecord, CallsToBattle, calls } from "./Battles";
import { Invitation, LinkDialog } from "./Invitations";
import { Companion, MemberCard } from "./MemberCard";

const EVERY_MS = 2000;

export function CampaignPage({ id }: { id: string }) {
  const [isShutOut, setShutOut] = useState(false);
  const look = () =>
    campaignAt(id)
      .look()
      .catch((error) => {
        setShutOut(isTurnedAway(error));
        throw error;
      });
  const { value: view, error, refresh } = usePolled(look, () => true, EVERY_MS);
  const [linked, setLinked] = useState("");
  useEffect(() => (view ? entitle(id, view.name) : undefined), [view?.name]);
  // A browser slows the timers of a tab in the background.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  if (!view || isShutOut) return <Pending error={error} />;

  const me = caller.value?.ticket.id;
  const cards = view.members.filter(({ dossier }) => dossier);
  const others = view.members.filter(({ dossier, id }) => !dossier && id !== me);
  const invited = view.members.find(({ id }) => id === linked);
  const showLink = (member: string) => (isHost() ? () => setLinked(member) : undefined);
  const back = isHost() ? { href: links.campaign(), label: "Campaigns" } : undefined;
  return (
    <main class="page campaign">
      <PageHeading title={view.name} news={newsIn(view)} back={back}>
        {isHost() && <HostsTools id={id} view={view} />}
      </PageHeading>
      {error && (
        <p class="warning" role="alert">
          {error}
        </p>
      )}
      <CallsToBattle view={view} />
      <div class="members">
        {cards.map(
          (member) =>
            member.dossier && (
              <MemberCard
                key={member.id}
                campaign={id}
                view={view}
                member={member}
                dossier={member.dossier}
                onChanged={refresh}
                onLink={showLink(member.id)}
              />
            ),
        )}
      </div>
      {view.can_rule && !cards.length && (
        <p class="hint">No players yet. Invite some, and each builds a {view.one}.</p>
      )}
      {isHost() && cards.length > 0 && !canFight(view) && !calls(view).length && (
        <p class="hint">A battle needs a player’s ship that is approved and ready to fly.</p>
      )}
      {view.can_rule && !isHost() && !calls(view).length && (
        <p class="hint">The host invites the players and starts each battle.</p>
      )}
      {others.length > 0 && (
        <section aria-label="The others">
          <h2 class="eyebrow">{view.can_rule ? "Referees" : "The others"}</h2>
          <ul class="companions">
            {others.map((member) => (
              <Companion key={member.id} member={member} onLink={showLink(member.id)} />
            ))}
          </ul>
        </section>
      )}
      {isHost() && (
        <Invitation
          campaign={id}
          onInvited={(member) => {
            setLinked(member);
            refresh();
          }}
        />
      )}
      <BattleRecord view={view} onDeleted={refresh} />
      {invited && (
        <LinkDialog
          campaign={id}
          member={invited}
          onChanged={refresh}
          onClose={() => setLinked("")}
        />
      )}
    </main>
  );
}

function canFight({ members }: CampaignView): boolean {
  return members.some(({ dossier }) => dossier && !dossier.why_grounded);
}

function HostsTools({ id, view }: { id: string; view: CampaignView }) {
  return (
    <nav aria-label="This campaign">
      <button type="button" class="button" onClick={() => campaignAt(id).export().catch(complain)}>
        <Icon name="export" /> Export
      </button>
      <button
        type="button"
        class="button primary"
        disabled={!canFight(view)}
        onClick={() => location.assign(links.campaign(id, "battle"))}
      >
        <Icon name="play" /> New battle
      </button>
    </nav>
  );
}

function newsIn(view: CampaignView): string {
  if (view.battles.some(({ is_my_turn }) => is_my_turn)) return "▶ Your turn";
  const isAsked = view.can_rule && view.members.some((m) => m.dossier?.stage === "submitted");
  if (isAsked) return "A design awaits";
  return calls(view).length ? "A battle awaits" : "";
}
