import { recall, remember } from "../ui/stored";

export const PAPERS = { a4: "A4", letter: "Letter" };
export type Paper = keyof typeof PAPERS;

const STORED_AS = "starhex.paper";
const LETTER_LANDS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** The one last chosen, or else the usual one where the browser's language is spoken. */
export function usualPaper(): Paper {
  const stored = recall<Paper>(STORED_AS, 1);
  if (stored && Object.hasOwn(PAPERS, stored)) return stored;
  const subtags = navigator.language.toUpperCase().split("-").slice(1);
  return subtags.some((subtag) => LETTER_LANDS.includes(subtag)) ? "letter" : "a4";
}

export function rememberPaper(paper: Paper) {
  remember(STORED_AS, 1, paper);
}
