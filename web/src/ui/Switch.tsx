import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  on: boolean;
  onToggle: (on: boolean) => void;
  children?: ComponentChildren;
}

export function Switch({ label, on, onToggle, children }: Props) {
  return (
    <div class="switch">
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={on}
          aria-checked={on}
          onChange={({ currentTarget }) => onToggle(currentTarget.checked)}
        />
        {label}
      </label>
      {children && <p>{children}</p>}
    </div>
  );
}
