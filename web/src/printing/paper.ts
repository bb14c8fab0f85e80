export const PAPERS = { a4: "A4", letter: "Letter" };
export type Paper = keyof typeof PAPERS;

const STORED_AS = "starhex.paper";
const LETTER_LANDS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** The one last chosen, or else the usual one where the browser's language is spoken. */
export function usualPaper(): Paper {
  const stored = localStorage.getItem(STORED_AS);
  if (stored && Object.hasOwn(PAPERS, stored)) return stored as Paper;
  const subtags = navigator.language.toUpperCase().split("-").slice(1);
  return subtags.some((subtag) => LETTER_LANDS.includes(subtag)) ? "letter" : "a4";
}

export function rememberPaper(paper: Paper) {
  localStorage.setItem(STORED_AS, paper);
}
