import type { ComponentChildren } from "preact";
import { isHost } from "../../links/caller";
import { cramped } from "../device";
import { QuestionPanel } from "../question/QuestionPanel";
import { RefereePanel } from "../referee/RefereePanel";
import { type Tab, type Table, useTable } from "../table";
import { ChatPanel } from "../together/ChatPanel";
import { summons } from "../together/turns";
import { ContactList } from "./ContactList";
import { Log } from "./Log";
import { rove } from "./roving";
import { ShipPanel } from "./ShipPanel";
import { StandIns } from "./StandIns";
import { StandingOrders } from "./StandingOrders";

const PANELS = {
  Log,
  Ship: ShipPanel,
  Contacts: ContactList,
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
  return (
    <aside class={table.browsing.value ? "console browsing" : "console"} aria-label="Console">
      <QuestionPanel />
      <Tabs tabs={tabs} />
      {/* All stay mounted, so that a ship's layers stay on the map while the log is read. */}
      {tabs.map((tab) => {
        const Panel = PANELS[tab];
        return (
          <div
            key={tab}
            id={`panel-${tab}`}
            class="tab-panel"
            role="tabpanel"
            aria-label={tab}
            tabIndex={-1}
            hidden={table.tab.value !== tab}
          >
            <Panel />
          </div>
        );
      })}
    </aside>
  );
}

/** On a small screen the question is one of them. */
function Tabs({ tabs }: { tabs: Tab[] }) {
  const table = useTable();
  const isPlaying = cramped.value && !table.browsing.value;
  const isSummoned = table.browsing.value && table.people.me.value && summons(table);
  const showQuestion = () => {
    table.browsing.value = false;
  };
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label="Panels"
      onKeyDown={(event) => rove(event, "across")?.click()}
    >
      {cramped.value && (
        <TabButton isChosen={isPlaying} choose={showQuestion}>
          Play
          {isSummoned && (
            <span class="summons" role="img" aria-label="Your turn">
              !
            </span>
          )}
        </TabButton>
      )}
      {tabs.map((tab) => (
        <TabButton
          key={tab}
          panel={`panel-${tab}`}
          isChosen={!isPlaying && table.tab.value === tab}
          choose={() => table.browse(tab)}
        >
          {tab === "Chat" ? <ChatLabel /> : tab}
        </TabButton>
      ))}
    </div>
  );
}

interface TabProps {
  panel?: string;
  isChosen: boolean;
  choose(): void;
  children: ComponentChildren;
}

function TabButton({ panel, isChosen, choose, children }: TabProps) {
  return (
    <button
      type="button"
      role="tab"
      aria-controls={panel}
      aria-selected={isChosen}
      tabIndex={isChosen ? 0 : -1}
      onClick={choose}
    >
      {children}
    </button>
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
