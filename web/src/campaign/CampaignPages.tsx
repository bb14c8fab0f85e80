import "./campaign.css";
import { CampaignList } from "./CampaignList";
import { CampaignPage } from "./CampaignPage";
import { OwnDesign } from "./OwnDesign";
import { SortiePage } from "./SortiePage";

/** `path` is a campaign; then "design" and a member, or "battle". */
export function CampaignPages({ path: [id, part, member = ""] }: { path: string[] }) {
  if (!id) return <CampaignList />;
  if (part === "design") return <OwnDesign campaign={id} member={member} />;
  return part === "battle" ? <SortiePage id={id} /> : <CampaignPage id={id} />;
}
