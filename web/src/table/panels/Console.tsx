import { isHost } from "../../links/caller";
import { QuestionPanel } from "../question/QuestionPanel";
import { RefereePanel } from "../referee/RefereePanel";
import { type Tab, type Table, useTable } from "../table";
import { ChatPanel } from "../together/ChatPanel";
import { summons } from "../together/turns";
import { Log } from "./Log";
import { ShipPanel } from "./ShipPanel";
import { StandIns } from "./StandIns";
import { StandingOrders } from "./StandingOrders";

const PANELS = {
  Log,
  Ship: ShipPanel,
  Orders: StandingOrders,
  Bots: StandIns,
  Chat: ChatPanel,
  Referee: RefereePanel,
};
const TABS = Object.keys(PANELS) as Tab[];

function isOffered(table: Table, tab: Tab): boolean {
  const { role, plays } = table.latest;
  if (tab === "Orders" || tab === "Bots") return role === "player" || plays.length > 0;
  if (tab === "Referee") return role === "referee" && !table.isRecording;
  if (tab === "Chat") return !table.isRecording && (isHost() || Boolean(table.people.me.value));
  return true;
}

export function Console() {
  const table = useTable();
  const tabs = TABS.filter((tab) => isOffered(table, tab));
  const isSummoned = table.browsing.value && table.people.me.value && summons(table);
  const showQuestion = () => {
    table.browsing.value = false;
  };
  return (
    <aside class={table.browsing.value ? "console browsing" : "console"}>
      <QuestionPanel />
      <div class="tabs" role="tablist">
        <button
          type="button"
          role="tab"
          class="question-tab"
          aria-selected={!table.browsing.value}
          onClick={showQuestion}
        >
          Play
          {isSummoned && (
            <span class="summons" role="img" aria-label="Your turn">
              !
            </span>
          )}
        </button>
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={table.tab.value === tab}
            onClick={() => table.browse(tab)}
          >
            {tab === "Chat" ? <ChatLabel /> : tab}
          </button>
        ))}
      </div>
      {/* All stay mounted, so that a ship's layers stay on the map while the log is read. */}
      {Object.entries(PANELS).map(
        ([tab, Panel]) =>
          tabs.includes(tab as Tab) && (
            <div
              key={tab}
              class="tab-panel"
              role="tabpanel"
              aria-label={tab}
              hidden={table.tab.value !== tab}
            >
              <Panel />
            </div>
          ),
      )}
    </aside>
  );
}

function ChatLabel() {
  const { people, talk } = useTable();
  const unread = talk.unread.value;
  if (!people.me.value) return <>Invite</>;
  return (
    <>
      Chat
      {unread > 0 && (
        <span class="count" role="img" aria-label={`${unread} unread`}>
          {unread}
        </span>
      )}
    </>
  );
}
