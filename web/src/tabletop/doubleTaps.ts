const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PX = 24;

/**
 * Swallows the second of two quick taps in one place, whatever has come under the thumb since.
 * Buttons within `data-repeats` may be tapped as fast as one likes. Gives the way to stop.
 */
export function ignoreDoubleTaps(): () => void {
  let last: MouseEvent | undefined;
  const repeats = ({ target }: MouseEvent) => (target as Element).closest("[data-repeats], input");
  const screen = (tap: MouseEvent) => {
    const doubled =
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < SAME_PLACE_PX &&
      !(repeats(tap) && repeats(last));
    if (doubled) {
      tap.stopPropagation();
      tap.preventDefault();
    } else if (tap.detail) last = tap; // a key press has no place, and so no double
  };
  addEventListener("click", screen, true);
  return () => removeEventListener("click", screen, true);
}
