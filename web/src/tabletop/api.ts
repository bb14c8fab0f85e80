import { call, get, post } from "../server/api";
import type { Created, Key, MatListed, MatSupplies, MatTap, MatView, NewMat } from "../server/wire";

export const tabletop = {
  supplies: () => get<MatSupplies>("tabletop/supplies"),
  tables: () => get<MatListed[]>("tabletop/tables"),
  setUp: (wanted: Partial<NewMat>) => post<Created>("tabletop/tables", wanted),
  /** Null if the table is still at the revision that was seen. */
  look: (id: string, seen: number) => get<MatView | null>(`tabletop/tables/${id}?seen=${seen}`),
  tap: (id: string, tap: MatTap) => post<MatView>(`tabletop/tables/${id}`, tap),
  share: (id: string) => post<Key>(`tabletop/tables/${id}/link`, {}),
  delete: (id: string) => call("DELETE", `tabletop/tables/${id}`),
};
