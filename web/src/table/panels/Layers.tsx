import { useEffect, useState } from "preact/hooks";
import { api } from "../../server/api";
import { useFetched } from "../../ui/useFetched";
import { useTable } from "../table";

/** Switches that put a ship's reach, or a weapon's arcs and ranges, on the map. */
export function Layers({ piece }: { piece: string }) {
  const table = useTable();
  const [chosen, setChosen] = useState<string[]>([]);
  const wanted = table.tab.value === "Ship" || chosen.length > 0;
  const { value: fetched } = useFetched(
    async () => (wanted ? api.layers(table.id, piece, table.latest.side) : []),
    [table.latest, wanted],
  );
  // Twin weapons need only one switch.
  const layers = new Map(fetched?.map((layer) => [layer.label, layer]));
  const shown = chosen.flatMap((label) => layers.get(label) ?? []);

  useEffect(() => {
    table.layers.value = shown;
    return () => {
      table.layers.value = [];
    };
  }, [fetched, chosen]);

  const toggle = (label: string) =>
    setChosen(
      chosen.includes(label) ? chosen.filter((other) => other !== label) : [...chosen, label],
    );

  return (
    <fieldset class="layers">
      <legend>Show on the map</legend>
      {[...layers.keys()].map((label) => (
        <button
          key={label}
          type="button"
          class="chip"
          aria-pressed={chosen.includes(label)}
          onClick={() => toggle(label)}
        >
          {label}
        </button>
      ))}
      {shown.map(({ label, notes }) => (
        <p key={label} class="hint">
          {notes.join("\n")}
        </p>
      ))}
    </fieldset>
  );
}
