import { painted } from "../../ui/livery";
import { useTable } from "../table";
import { EVERYONE, isSaid, type Remark } from "./talk";

/** A line of chat, or a ping in words. */
export function Remarked({ remark, isHidden }: { remark: Remark; isHidden?: boolean }) {
  const table = useTable();
  const { talk, people } = table;
  const [side = null] = people.find(remark.by)?.sides ?? [];
  return (
    <p class="remark" style={painted(table.livery(side))}>
      <b>
        <bdi>{remark.name}</bdi>
      </b>{" "}
      {remark.to !== EVERYONE && <small>to {talk.channelName(remark.to)}</small>}{" "}
      {isSaid(remark) ? (
        <bdi>{remark.text}</bdi>
      ) : (
        <button
          type="button"
          tabIndex={isHidden ? -1 : 0}
          title="Show it on the map"
          onClick={() => table.lookAt(remark.at)}
        >
          pings {remark.place}
        </button>
      )}
    </p>
  );
}
