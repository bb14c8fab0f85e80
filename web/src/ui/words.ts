/** A chance such as "75/128", as a number from 0 to 1. */
export function likelihood(chance: string): number {
  const [ways, outOf = "1"] = chance.split("/");
  return Number(ways) / Number(outOf);
}

/** Rounded for display, but never to a certainty that it is not. */
export function percent(chance: string): string {
  const exact = 100 * likelihood(chance);
  if (exact > 0 && exact < 0.5) return "<1%";
  if (exact < 100 && exact >= 99.5) return ">99%";
  return `${Math.round(exact)}%`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(items: string[], joiner: "and" | "or" = "and"): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

export function height(altitude: number): string {
  return altitude ? `at level ${altitude}` : "on the ground";
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function when(moment: string): string {
  return WHEN.format(new Date(moment));
}
