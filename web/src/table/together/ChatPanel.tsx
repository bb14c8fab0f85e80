import { useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { isHost } from "../../links/caller";
import { Icon } from "../../ui/Icon";
import { painted } from "../../ui/livery";
import { when } from "../../ui/words";
import { useTable } from "../table";
import { Remarked } from "./Remarked";
import { Here } from "./Seats";
import { isSaid } from "./talk";

const MOST_SAID = 500;

export function ChatPanel() {
  const table = useTable();
  const { people, talk } = table;
  useReading();
  if (!people.me.value) return isHost() ? <Invite /> : null;
  return (
    <div class="chat">
      <button type="button" class="company" title="Seats" onClick={() => table.openSeats()}>
        <span>
          {people.all.value.map((person) => (
            <span key={person.id} style={painted(table.livery(person.sides[0] ?? null))}>
              <Here person={person} /> {person.name}
            </span>
          ))}
        </span>
        <b>{isHost() ? "Seats and links" : "Seats"}</b>
      </button>
      <div class="log">
        <ol aria-label="What has been said">
          {!talk.remarks.value.length && <li class="hint">Nothing has been said yet.</li>}
          {talk.remarks.value.map((remark, index) => (
            <li key={index} title={isSaid(remark) ? when(remark.at) : undefined}>
              <Remarked remark={remark} />
            </li>
          ))}
        </ol>
      </div>
      <SayForm />
    </div>
  );
}

/** Lines count as read while they are on the screen. */
function useReading() {
  const table = useTable();
  const read = () => table.isShowing("Chat") && !document.hidden && table.talk.markRead();
  useSignalEffect(() => void read());
  useEffect(() => {
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, [table]);
}

function SayForm() {
  const { talk } = useTable();
  const [text, setText] = useState("");
  const send = (event: Event) => {
    event.preventDefault();
    if (text.trim() && talk.say(text)) setText("");
  };
  return (
    <form onSubmit={send}>
      <ChannelPicker />
      <input
        ref={talk.box}
        aria-label="Message"
        placeholder="Say something"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MOST_SAID}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" class="button">
        Send
      </button>
    </form>
  );
}

export function ChannelPicker() {
  const { talk } = useTable();
  return (
    <select
      aria-label="To"
      value={talk.channel.value}
      onChange={({ currentTarget }) => talk.choose(currentTarget.value)}
    >
      {talk.channels.value.map((channel) => (
        <option key={channel} value={channel}>
          {talk.channelName(channel)}
        </option>
      ))}
    </select>
  );
}

function Invite() {
  const table = useTable();
  return (
    <div class="panel">
      <p class="hint">
        Send a friend a link, and she can take a side, fly some of your ships, watch or referee. She
        needs only a browser.
      </p>
      <button type="button" class="button primary" onClick={() => table.openSeats()}>
        <Icon name="link" /> Invite someone
      </button>
    </div>
  );
}
