import { useTable } from "../table";

export function Cards() {
  const { stage, playback } = useTable();
  const cards = stage.flipped.value ?? playback.scene.value.cards;
  const latest = cards.findLastIndex(({ title }) => title);
  if (!cards.length) return null;
  return (
    <ol class="cards" aria-label="Cards">
      {cards.map(({ title, lines }, index) =>
        title ? (
          <li
            key={`up-${index}`}
            class={index === latest && stage.flipped.value ? "card held-up" : "card"}
            aria-current={index === latest}
          >
            <b>{title}</b>
            {lines.map((line) => (
              <span key={line}>{line}</span>
            ))}
          </li>
        ) : (
          <li key={`down-${index}`} class="card face-down" aria-label="Face down" />
        ),
      )}
    </ol>
  );
}
