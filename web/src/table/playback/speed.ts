import { computed, signal } from "@preact/signals";
import { matching } from "../../ui/media";
import { recall, remember } from "../../ui/stored";

/** How long things take at each speed, against normal. */
export const PACES = { Slow: 1.7, Normal: 1, Fast: 0.45, Instant: 0 };
export type Speed = keyof typeof PACES;

const STORED_AS = "starhex.speed";

export const still = matching("(prefers-reduced-motion: reduce)");

function remembered(): Speed {
  const stored = recall<Speed>(STORED_AS, 1);
  if (stored && Object.hasOwn(PACES, stored)) return stored;
  return still.value ? "Instant" : "Normal";
}

export const speed = signal(remembered());
export const pace = computed(() => PACES[speed.value]);
/** The pace of whatever moves. With reduced motion nothing does, and moments only follow on. */
export const motion = computed(() => (still.value ? 0 : pace.value));

export function chooseSpeed(chosen: Speed) {
  speed.value = chosen;
  remember(STORED_AS, 1, chosen);
}

/**
 * Draws each frame of something that takes `ms` at normal speed.
 * Once cut it never settles, so whatever was to follow it never happens.
 */
export function tween(ms: number, cut: AbortSignal, draw?: (progress: number) => void) {
  const start = performance.now();
  return new Promise<void>((resolve) => {
    const frame = () => {
      if (cut.aborted) return;
      const length = ms * motion.peek();
      const progress = length ? Math.min(1, (performance.now() - start) / length) : 1;
      draw?.(progress);
      if (progress < 1) requestAnimationFrame(frame);
      else resolve();
    };
    frame();
  });
}

export function eased(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}
