import { useLayoutEffect } from "preact/hooks";

const SITE = document.title;

/** A page's heading, which also names its tab. `news` goes first there, for a tab in the background. */
export function Title({ text, news = "" }: { text: string; news?: string }) {
  useLayoutEffect(() => {
    document.title = [news, text, SITE].filter(Boolean).join(" · ");
    return () => {
      document.title = SITE;
    };
  }, [text, news]);
  return <h1>{text}</h1>;
}
