const FETCHED_MS = 60_000;

/** Hands the browser a file to save. It makes the name safe for its system. */
export function download(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FETCHED_MS);
}
