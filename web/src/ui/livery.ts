/** How a side is told apart: by a colour, and by an emblem for those who cannot rely on colour. */
export interface Livery {
  colour: string;
  emblem: string;
}

const LIVERIES: Livery[] = [
  { colour: "#4fd2ff", emblem: "●" },
  { colour: "#ff7a59", emblem: "◆" },
  { colour: "#a4e65c", emblem: "▲" },
  { colour: "#d79bff", emblem: "■" },
  { colour: "#ffd95a", emblem: "★" },
  { colour: "#ff8fc7", emblem: "✚" },
];
const NEUTRAL: Livery = { colour: "#8f8a84", emblem: "" };

export function livery(sides: { id: string }[], side: string | null): Livery {
  return LIVERIES[sides.findIndex(({ id }) => id === side)] ?? NEUTRAL;
}

/** A style under which `var(--side)` is the side's colour. */
export function painted({ colour }: Livery) {
  return { "--side": colour };
}
