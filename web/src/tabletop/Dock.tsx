import { links } from "../routes";
import { RuleLink } from "../rules/RuleLink";
import type { MatQuestion, MatShip } from "../server/wire";
import { grouped } from "../ui/grouped";
import { Icon } from "../ui/Icon";
import { Lines } from "./Lines";
import { useMat } from "./mat";
import { Key } from "./Rows";

export type Pane = "cards" | "ships" | "sheet" | "log";

interface Props {
  pane: Pane;
  ship?: MatShip;
  onHit: (ship: string) => void;
}

/** All that a thumb needs most: what has just happened, the next thing to do, and the way back. */
export function Dock({ pane, ship, onHit }: Props) {
  const mat = useMat();
  const { log, news, question, cards, flip, end_turn, can_undo, revision } = mat.view;
  const tabs = [...(cards ? ["Cards"] : []), "Ships", "Log"];
  const goTo = (tab: string) => links.tabletop(mat.id, tab.toLowerCase());
  return (
    <footer class="mat-dock">
      <div key={revision} class="mat-news" role="status">
        <Lines lines={log.slice(log.length - news)} />
      </div>
      {question && <Question {...question} />}
      <div class="mat-actions">
        <button
          type="button"
          class="button mat-undo"
          disabled={!can_undo}
          onClick={() => mat.send({ do: "undo" })}
        >
          <Icon name="undo" /> Undo
        </button>
        {!question && (
          <>
            {ship && (
              <button
                type="button"
                class="button primary mat-for-sheet"
                disabled={ship.sheet.fate !== ""}
                onClick={() => onHit(ship.sheet.piece)}
              >
                Take a hit
              </button>
            )}
            {flip && (
              <button
                type="button"
                class="button primary mat-next"
                onClick={async () => {
                  if ((await mat.press(flip)) && pane !== "cards" && isOnePane())
                    location.hash = goTo("cards");
                }}
              >
                {flip.label}
              </button>
            )}
            {end_turn && <Key of={end_turn} look="mat-next mat-end" />}
            {!flip && !end_turn && (
              <a class="button mat-next mat-waiting" href={goTo("cards")}>
                Cards still to flip
              </a>
            )}
          </>
        )}
      </div>
      {!question && (
        <nav aria-label="Parts of the table">
          {tabs.map((tab) => (
            <a
              key={tab}
              href={goTo(tab)}
              aria-current={tab.toLowerCase() === (pane === "sheet" ? "ships" : pane)}
            >
              {tab}
            </a>
          ))}
        </nav>
      )}
    </footer>
  );
}

function isOnePane(): boolean {
  return document.querySelector(".mat-cards")?.clientWidth === 0;
}

function Question({ prompt, note, rule, keys }: MatQuestion) {
  const groups = [...grouped(keys, ({ group }) => group)];
  return (
    <section class="mat-question" aria-label="Question">
      <header>
        <h2>
          {prompt} <small>{note}</small>
        </h2>
        <RuleLink id={rule} />
      </header>
      {groups.map(([group, keys]) => (
        <fieldset key={group} class={group ? "mat-totals" : ""}>
          {group && <legend>{group}</legend>}
          {keys.map((key) => (
            <Key key={key.id} of={key} look={keys.length === 1 && !group ? "primary" : ""} />
          ))}
        </fieldset>
      ))}
    </section>
  );
}
