import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RuleLink } from "../rules/RuleLink";
import type { MatCard, MatCards } from "../server/wire";
import { useMat } from "./mat";
import { Key, Rows } from "./Rows";

export function Cards({ played, face_down, prompt, rule, tally }: MatCards) {
  const mat = useMat();
  const { initiative, turn, flip } = mat.view;
  const [picked, setPicked] = useState<number | null>(null);
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    setPicked(null);
    top.current?.scrollTo(0, 0);
  }, [played.length, turn]);
  const showing = picked ?? played.length - 1;
  const card = played[showing];
  return (
    <section class="mat-pane mat-cards" aria-label="Cards">
      <div ref={top} class="mat-scroll">
        {initiative && <Rows rows={[initiative]} />}
        {tally.length === 0 && (
          <ol class="mat-hand">
            {played.map(({ title }, index) => (
              <li key={index}>
                <button
                  type="button"
                  class="card"
                  aria-current={index === showing}
                  onClick={() => setPicked(index)}
                >
                  <b>{title}</b>
                </button>
              </li>
            ))}
            {Array.from({ length: face_down }, (_, index) => (
              <li key={`down-${index}`}>
                <button
                  type="button"
                  class="card face-down"
                  aria-label="Face down"
                  onClick={() => flip && mat.press(flip)}
                />
              </li>
            ))}
          </ol>
        )}
        {card && <Face key={`${turn}-${showing}`} {...card} />}
        {tally.length > 0 && (
          <RuleLink id={rule} class="mat-tally">
            {tally.map((line) => (
              <span key={line}>{line}</span>
            ))}
          </RuleLink>
        )}
      </div>
      <Raiders
        prompt={prompt}
        showing={card?.ship}
        onShow={(ship) => setPicked(played.findLastIndex((each) => each.ship === ship))}
      />
    </section>
  );
}

function Face({ heading, title, instructions, keys }: MatCard) {
  return (
    <article class="card mat-face" aria-current="true" aria-label={title}>
      <header>
        <p class="eyebrow">{heading}</p>
        <h2>{title}</h2>
      </header>
      <ol>
        {instructions.map(({ text, notes, rule, rows }) => (
          <li key={text}>
            <h3>
              {text} <RuleLink id={rule} />
            </h3>
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
            <Rows rows={rows} />
          </li>
        ))}
      </ol>
      {keys.map((key) => (
        <Key key={key.id} of={key} />
      ))}
    </article>
  );
}

interface RaidersProps {
  prompt: string;
  showing?: string;
  onShow: (ship: string) => void;
}

/** A card for each ship, where each has its own. They keep their places all turn. */
function Raiders({ prompt, showing, onShow }: RaidersProps) {
  const mat = useMat();
  const dealt = mat.view.ships.filter(({ card, flip }) => card || flip);
  if (!dealt.length) return null;
  return (
    <div class="mat-raiders">
      <p>{prompt || "Tap a card to see it again."}</p>
      <ul>
        {dealt.map(({ sheet: { piece, name }, card, flip }) => (
          <li key={piece}>
            <button
              type="button"
              class={flip ? "card face-down" : "card"}
              aria-current={piece === showing}
              disabled={flip?.id === ""}
              onClick={() => (flip ? mat.press(flip) : onShow(piece))}
            >
              <span>{name}</span>
              <b>{flip?.label ?? card}</b>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
