import { useTable } from "../table";

export function Cards() {
  const { stage, playback } = useTable();
  const cards = stage.flipped.value ?? playback.scene.value.cards;
  const latest = cards.findLastIndex(({ title, peeked }) => title && !peeked);
  if (!cards.length) return null;
  return (
    <ol class="cards" aria-label="Cards">
      {cards.map(({ title, lines, peeked }, index) =>
        title ? (
          <li
            key={`up-${index}`}
            class={`card ${peeked ? "peeked" : index === latest && stage.flipped.value ? "held-up" : ""}`}
            aria-current={index === latest}
          >
            <b>{peeked ? `Face down: ${title}` : title}</b>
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
