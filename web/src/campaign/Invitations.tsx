import { LinkCard } from "../links/LinkCard";
import type { Comrade } from "../server/wire";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { Asking } from "./Asking";
import { berthAt, campaignAt } from "./api";

interface InvitationProps {
  campaign: string;
  onInvited: (member: string) => void;
}

export function Invitation({ campaign, onInvited }: InvitationProps) {
  const invite = async (value: (name: string) => string) => {
    const member = { name: value("name"), is_referee: value("role") === "referee" };
    onInvited((await campaignAt(campaign).invite(member)).id);
  };
  return (
    <Asking label="Invite" class="plate in-line" onSend={invite}>
      <label>
        Invite someone
        <input name="name" required maxLength={40} placeholder="Name" autocomplete="off" />
      </label>
      <label>
        As
        <select name="role">
          <option value="player">A player</option>
          <option value="referee">A referee</option>
        </select>
      </label>
      <button type="submit" class="button">
        <Icon name="link" /> Make the link
      </button>
    </Asking>
  );
}

interface LinkProps {
  campaign: string;
  member: Comrade;
  onChanged: () => void;
  onClose: () => void;
}

export function LinkDialog({ campaign, member, onChanged, onClose }: LinkProps) {
  const { id, name, key, is_referee } = member;
  const remove = () => berthAt(campaign, id).remove().then(onChanged);
  const loss = is_referee ? "" : ", and the ship and its XP are gone for good";
  return (
    <Dialog label={`${name}’s link`} class="roomy" onClose={onClose}>
      <h2>{name}’s link</h2>
      <p class="hint">It lasts for the whole campaign, and opens each of its battles.</p>
      {key ? (
        <LinkCard
          id={id}
          name={name}
          secret={key}
          onRenewed={onChanged}
          removal={{ warning: `${name} leaves the campaign${loss}.`, remove }}
        />
      ) : (
        <button type="button" class="button destructive" onClick={() => remove().catch(complain)}>
          The link has been stopped. Finish removing {name}
        </button>
      )}
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
