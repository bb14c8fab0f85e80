const ARROWS = { across: ["ArrowLeft", "ArrowRight"], down: ["ArrowUp", "ArrowDown"] };

/**
 * Moves the focus among a group of buttons that share one tab stop, by the arrows, Home and End.
 * Returns the button that it has moved to.
 */
export function rove(event: KeyboardEvent, way: keyof typeof ARROWS) {
  const { key, currentTarget, target, altKey, ctrlKey, metaKey } = event;
  if (!(currentTarget instanceof Element) || altKey || ctrlKey || metaKey) return undefined;
  const buttons = [...currentTarget.querySelectorAll("button")];
  const here = buttons.indexOf(target as HTMLButtonElement);
  const index = [here - 1, (here + 1) % buttons.length, 0, -1][
    [...ARROWS[way], "Home", "End"].indexOf(key)
  ];
  if (index === undefined) return undefined;
  event.preventDefault();
  // Or the arrow would steer a ship as well.
  event.stopPropagation();
  buttons.at(index)?.focus();
  return buttons.at(index);
}
