/** A link that leads to another page takes the focus with it, so the new heading is given it. */

const lookout = new MutationObserver(() => {
  const heading = document.querySelector("h1");
  if (!heading) return;
  lookout.disconnect();
  const held = document.activeElement;
  if (held !== document.body && held?.getClientRects().length) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
});

addEventListener("hashchange", () =>
  lookout.observe(document.body, { childList: true, subtree: true }),
);
