import { links } from "../routes";
import { call, fetchFile, get, post } from "../server/api";
import type {
  Assessment,
  Campaigns,
  CampaignView,
  Created,
  Muster,
  NewCampaign,
  NewMember,
  NewSortie,
  Opened,
  Review,
  Ruled,
  Scenario,
  Text,
  Work,
} from "../server/wire";
import type { Yard } from "../shipyard/draft";

export const campaigns = {
  list: () => get<Campaigns>("campaigns"),
  begin: (campaign: NewCampaign) => post<Created>("campaigns", campaign),
};

export function campaignAt(id: string) {
  const at = `campaigns/${id}`;
  return {
    look: () => get<CampaignView>(at),
    delete: () => call("DELETE", at),
    export: () => fetchFile(`${at}/record`),
    invite: (member: NewMember) => post<Created>(`${at}/members`, member),
    muster: (scenario: Scenario) => post<Muster>(`${at}/muster`, scenario),
    fight: (battle: NewSortie) => post<Created>(`${at}/battles`, battle),
  };
}

export type Berth = ReturnType<typeof berthAt>;

/** One member's place in a campaign. */
export function berthAt(campaign: string, member: string) {
  const at = `campaigns/${campaign}/members/${member}`;
  const tell = (path: string, body: object) => call("POST", `${at}/${path}`, JSON.stringify(body));
  const yard = {
    reopen: () => get<Opened>(`${at}/design`),
    assess: (work: Work) => post<Assessment>(`${at}/design/assess`, work),
    save: (work: Work) => post<Opened>(`${at}/design`, work),
    text: (work: Work) => post<Text>(`${at}/design/text`, work),
    address: () => links.campaign(campaign, "design", member),
  } satisfies Yard;
  return {
    ...yard,
    press: `${at}/design/print`,
    read: (file: File) => post<Work>(`${at}/design/read`, file),
    submit: ({ revision }: Work) => tell("design/submit", { revision }),
    review: () => get<Review>(`${at}/review`),
    rule: (ruling: Ruled["ruling"]) => tell("rulings", { ruling }),
    remove: () => call("DELETE", at),
  };
}
