import { call, get, post } from "../../server/api";
import type { HostsSeat, Invitation, Invitations, NewGuest } from "../../server/wire";

export const seating = {
  list: (battle: string) => get<Invitations>(`battles/${battle}/links`),
  invite: (battle: string, guest: NewGuest) => post<Invitation>(`battles/${battle}/links`, guest),
  remove: (battle: string, guest: string) => call("DELETE", `battles/${battle}/links/${guest}`),
  sitDown: (battle: string, seat: HostsSeat) =>
    call("POST", `battles/${battle}/hosts-seat`, JSON.stringify(seat)),
  standUp: (battle: string) => call("DELETE", `battles/${battle}/hosts-seat`),
};
