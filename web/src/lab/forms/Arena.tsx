import type { ComponentChildren } from "preact";
import type { Menu, PackMenu } from "../wire";
import { Amount, Chips } from "./controls";

export const USUAL_ARENA = { rules: [] as string[], ships: null as number | null };

/** The packs of the same game, this one first. */
export function kindred({ packs }: Menu, pack: PackMenu): PackMenu[] {
  return [pack, ...packs.filter((other) => other !== pack && other.game === pack.game)];
}

interface Props {
  packs: PackMenu[];
  value: typeof USUAL_ARENA;
  onChange: (changes: Partial<typeof USUAL_ARENA>) => void;
  children?: ComponentChildren;
}

/** The settings of the matches that the lab arranges for itself. */
export function Arena({ packs, value, onChange, children }: Props) {
  return (
    <>
      <div class="fields">
        <Amount
          label="Ships a side"
          hint="On the smaller side."
          min={1}
          max={6}
          value={value.ships}
          onChange={(ships) => onChange({ ships })}
        />
        {children}
      </div>
      <Chips
        label="Optional rules to switch on"
        offers={packs.flatMap(({ rules }) => rules)}
        chosen={value.rules}
        onChange={(rules) => onChange({ rules })}
      />
    </>
  );
}
