import { useRef } from "preact/hooks";
import type { Risk } from "../question/endings";
import { COMPASS } from "./hexes";

export interface Facing {
  facing: number;
  risk: Risk;
  caption: string;
  description: string;
  current: boolean;
  preview(): void;
  commit(): void;
}

export function FacingRing({ facings }: { facings: Facing[] }) {
  return (
    <fieldset class="ring" aria-label="Facing">
      {facings
        .toSorted((a, b) => a.facing - b.facing)
        .map((facing) => (
          <FacingButton key={facing.facing} {...facing} />
        ))}
    </fieldset>
  );
}

function FacingButton({ facing, risk, caption, description, current, preview, commit }: Facing) {
  // A finger cannot hover, so its first tap previews and its second commits.
  const onlyLooking = useRef(false);
  return (
    <button
      type="button"
      class={`facing ${risk}`}
      style={{ "--turn": `${60 * facing}deg` }}
      aria-label={`Face ${COMPASS[facing]}. ${description}`}
      aria-current={current}
      onPointerEnter={({ pointerType }) => pointerType === "touch" || preview()}
      onPointerDown={({ pointerType }) => {
        onlyLooking.current = pointerType === "touch" && !current;
      }}
      onFocus={preview}
      onClick={() => (onlyLooking.current ? preview() : commit())}
    >
      <svg viewBox="-24 -24 48 48" aria-hidden="true">
        <path d="M24 0 11 14A18 18 0 1 1 11-14z" />
      </svg>
      <span>{caption}</span>
    </button>
  );
}
