import { useState } from "preact/hooks";
import type { CampaignView, Comrade, Dossier, Ruled } from "../server/wire";
import { Icon, IconButton } from "../ui/Icon";
import { Silhouette } from "../ui/Silhouette";
import { signed } from "../ui/words";
import { berthAt } from "./api";
import { ReviewDialog } from "./ReviewDialog";
import { AwardDialog, RefitDialog, ReopenDialog } from "./Rulings";

const STAGES: Record<Dossier["stage"], string> = {
  unstarted: "Not begun",
  drafting: "Draft not submitted",
  submitted: "With the referee",
  returned: "Sent back",
  approved: "Approved",
};
const DIALOGS = { ReviewDialog, AwardDialog, RefitDialog, ReopenDialog };

interface Props {
  campaign: string;
  view: CampaignView;
  member: Comrade;
  dossier: Dossier;
  onChanged: () => void;
  onLink?: () => void;
}

/** All that is known of a player, for herself or for a referee. */
export function MemberCard({ campaign, view, member, dossier, onChanged, onLink }: Props) {
  const [opened, setOpened] = useState<keyof typeof DIALOGS | null>(null);
  const { stage, remarks, description, points, wear, fighting } = dossier;
  const berth = berthAt(campaign, member.id);
  const close = () => setOpened(null);
  const rule = (ruling: Ruled["ruling"]) => berth.rule(ruling).then(close).finally(onChanged);
  const Opened = opened && DIALOGS[opened];
  const opener = (dialog: keyof typeof DIALOGS, label: string, look = "") => (
    <button type="button" class={`button ${look}`} onClick={() => setOpened(dialog)}>
      {label}
    </button>
  );
  return (
    <article class={`plate member ${dossier.is_wreck ? "gone" : ""}`} aria-label={member.name}>
      <header>
        <Silhouette art={member.art ?? undefined} />
        <div>
          <p class="eyebrow">{member.name}</p>
          <h2>{member.ship || dossier.draft_name || "No ship yet"}</h2>
          <span class={`stage ${stage}`}>{STAGES[stage]}</span>{" "}
          {fighting && <span class="stage">In battle</span>}
        </div>
        {onLink && <IconButton icon="link" label={`${member.name}’s link`} onClick={onLink} />}
      </header>
      {description && (
        <p class="hint">
          <b>{points} points.</b> {description}
        </p>
      )}
      {stage === "returned" && <p class="warning">The referee says: {remarks}</p>}
      {member.ship && stage !== "approved" && (
        <p class="hint">Until the changes are approved, she flies as she was.</p>
      )}
      <div class="standing">
        <Experience {...dossier} isSpent={view.spends_xp} />
        {member.ship && <Condition {...dossier} />}
      </div>
      <footer>
        {view.can_rule ? (
          <>
            {stage === "submitted" && opener("ReviewDialog", "Review", "primary")}
            {opener("AwardDialog", "Award XP")}
            {wear.length > 0 && !fighting && opener("RefitDialog", "Refit")}
            <a class="button" href={berth.address()}>
              Design
            </a>
            {view.spends_xp && member.ship && !fighting && opener("ReopenDialog", "Reopen")}
          </>
        ) : (
          <a
            class={fighting || stage === "submitted" ? "button" : "button primary"}
            href={berth.address()}
          >
            <Icon name="tools" /> {nextStep(view, dossier)}
          </a>
        )}
      </footer>
      {Opened && (
        <Opened member={member} dossier={dossier} berth={berth} rule={rule} onClose={close} />
      )}
    </article>
  );
}

function nextStep({ one, spends_xp }: CampaignView, { stage, unspent }: Dossier): string {
  if (stage === "unstarted") return `Build your ${one}`;
  if (stage !== "approved") return "Open your draft";
  return spends_xp && unspent > 0 ? "Spend XP, or change your ship" : "Change your ship";
}

function Experience({ awards, earned, unspent, isSpent }: Dossier & { isSpent: boolean }) {
  return (
    <section aria-label="Experience">
      <h3 class="eyebrow">Experience</h3>
      <p>
        <b class="balance">{unspent} XP</b> {isSpent && earned !== 0 && `to spend, of ${earned}`}
      </p>
      <ul class="hint">
        {awards.toReversed().map(({ xp, note, battle }, index) => (
          <li key={index}>
            <b>{signed(xp)}</b> {[battle, note].filter(Boolean).join(": ")}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Condition({ wear, is_wreck, fighting }: Dossier) {
  return (
    <section aria-label="Condition">
      <h3 class="eyebrow">{fighting ? "Before this battle" : "Condition"}</h3>
      {is_wreck ? (
        <p class="warning">Destroyed. She flies again when the referee refits her.</p>
      ) : wear.length ? (
        <ul class="scars">
          {wear.map(({ part, words }) => (
            <li key={part}>{words}</li>
          ))}
        </ul>
      ) : (
        <p>Undamaged, and fully armed.</p>
      )}
    </section>
  );
}

export function Companion({ member, onLink }: { member: Comrade; onLink?: () => void }) {
  const { name, ship, art, is_referee } = member;
  return (
    <li class="plate">
      {art && <Silhouette art={art} />}
      <div>
        <b>{name}</b>
        <p class="hint">{is_referee ? "Referee" : ship || "No ship yet"}</p>
      </div>
      {onLink && <IconButton icon="link" label={`${name}’s link`} onClick={onLink} />}
    </li>
  );
}
