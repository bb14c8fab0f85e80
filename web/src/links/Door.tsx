import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { route } from "../routes";
import { api } from "../server/api";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { caller, knock } from "./caller";
import { GuestHome } from "./GuestHome";
import { addressOf, hold, rebuffs } from "./keyring";

const RETRY_MS = 3000;
const KEY = /^[\w-]+/;

/** Shows the page to someone whose link lets her in, and a welcome to anyone else. */
export function Door({ children }: { children: ComponentChildren }) {
  const { page, id } = route.value;
  return page === "join" ? <Joining key={id} typed={id} /> : <Hall>{children}</Hall>;
}

function Hall({ children }: { children: ComponentChildren }) {
  const [knocks, setKnocks] = useState(0);
  const answer = useFetched(knock, [knocks, rebuffs.value]);
  const { value: refusal, error } = answer;
  useEffect(() => {
    const timer = error ? setTimeout(() => setKnocks(knocks + 1), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [answer]);
  if (refusal === undefined) return <Pending error={error} />;
  return caller.value ? children : <GuestHome trouble={refusal} />;
}

function Joining({ typed }: { typed: string }) {
  const { error } = useFetched(() => join(typed), []);
  return error ? <GuestHome trouble={error} /> : <Pending />;
}

/** Whatever follows the key is the punctuation of the message that it came in. */
async function join(typed: string) {
  const key = KEY.exec(typed)?.[0];
  if (!key) throw new Error("This link has been cut short. Ask the host to send it again.");
  const { ticket } = await api.me(key);
  if (!hold(key, ticket)) throw new Error("This browser will not let Starhex keep your link.");
  location.replace(addressOf(ticket));
}
