import { useState } from "preact/hooks";
import { links } from "../routes";
import type { CampaignKind, CampaignListed } from "../server/wire";
import { DeleteDialog } from "../ui/DeleteDialog";
import { Icon, IconButton } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { counted, listed, when } from "../ui/words";
import { Asking } from "./Asking";
import { campaignAt, campaigns } from "./api";

export function CampaignList() {
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<CampaignListed | null>(null);
  const { value, error } = useFetched(campaigns.list, [deletions]);
  if (!value) return <Pending error={error} />;

  const spare = () => setDoomed(null);
  const remove = ({ id }: CampaignListed) =>
    campaignAt(id)
      .delete()
      .then(() => setDeletions(deletions + 1), complain)
      .finally(spare);
  return (
    <main class="page campaign">
      <PageHeading title="Campaigns" />
      <p class="hint">
        Each player has one link for the whole campaign. She builds her own ship, the referee
        approves it, and it carries its damage and her XP from battle to battle.
      </p>
      <NewCampaign kinds={value.kinds} />
      <section class="battles" aria-label="Your campaigns">
        <ul>
          {value.campaigns.map((each) => (
            <li key={each.id} class="plate">
              <div>
                <b>{each.name}</b>
                <p class="hint">
                  {listed(each.members) || "Nobody yet"} · {counted(each.battles, "battle")} ·{" "}
                  {when(each.updated)}
                </p>
              </div>
              <a class="button" href={links.campaign(each.id)} aria-label={`Open ${each.name}`}>
                Open
              </a>
              <IconButton
                icon="trash"
                label={`Delete ${each.name}`}
                onClick={() => setDoomed(each)}
              />
            </li>
          ))}
        </ul>
      </section>
      {doomed && (
        <DeleteDialog
          what="campaign"
          name={doomed.name}
          onKeep={spare}
          onDelete={() => remove(doomed)}
        >
          Its players’ ships, XP and links will be gone for good. Its battles stay on your home
          page.
        </DeleteDialog>
      )}
    </main>
  );
}

function NewCampaign({ kinds }: { kinds: CampaignKind[] }) {
  const begin = async (value: (name: string) => string) => {
    const { game = "", shelf = "" } = kinds[Number(value("kind"))] ?? {};
    const { id } = await campaigns.begin({ name: value("name"), game, shelf });
    location.hash = links.campaign(id);
  };
  return (
    <Asking label="New campaign" class="plate in-line" onSend={begin}>
      <label>
        Name
        <input name="name" required maxLength={60} autocomplete="off" />
      </label>
      <label>
        The players own
        <select name="kind">
          {kinds.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button type="submit" class="button primary">
        <Icon name="plus" /> Begin a campaign
      </button>
    </Asking>
  );
}
