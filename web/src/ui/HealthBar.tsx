export function condition(health: number) {
  if (health > 60) return "sound";
  return health > 30 ? "hurt" : "failing";
}

export function HealthBar({ health }: { health: number | null }) {
  if (health === null) return <span />;
  return (
    <span class={`health ${condition(health)}`} role="img" aria-label={`${health}% intact`}>
      <span style={{ width: `${health}%` }} />
    </span>
  );
}
