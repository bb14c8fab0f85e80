import { call, get, post } from "../server/api";
import type { ImportPreview, Pasted, TableKind } from "../server/wire";

/** The server takes a file's bytes and pasted text alike. */
export function inBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*base64,|^data:$/, ""));
    reader.onerror = () => reject(new Error("The file cannot be read."));
    reader.readAsDataURL(blob);
  });
}

export const tables = {
  kinds: () => get<TableKind[]>("spreadsheets"),
  preview: (pasted: Pasted) => post<ImportPreview>("spreadsheets/preview", pasted),
  save: (pasted: Pasted) => post<ImportPreview>("spreadsheets/save", pasted),
  export: async (kind: string, form: string, pack: string) => {
    const query = new URLSearchParams(pack ? { form, pack } : { form });
    return (await call("GET", `spreadsheets/${kind}?${query}`)).blob();
  },
};
