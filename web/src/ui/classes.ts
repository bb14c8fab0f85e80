/** A class attribute, from names and from tables of names that apply if their value is true. */
export function classes(...parts: (string | Record<string, unknown>)[]): string {
  return parts
    .flatMap((part) => (typeof part === "string" ? part : Object.keys(part).filter((n) => part[n])))
    .join(" ");
}
