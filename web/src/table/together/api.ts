import { call, get, post } from "../../server/api";
import type { Invitation, Invitations, NewGuest } from "../../server/wire";

export const seating = {
  list: (battle: string) => get<Invitations>(`battles/${battle}/links`),
  invite: (battle: string, guest: NewGuest) => post<Invitation>(`battles/${battle}/links`, guest),
  remove: (battle: string, guest: string) => call("DELETE", `battles/${battle}/links/${guest}`),
};
