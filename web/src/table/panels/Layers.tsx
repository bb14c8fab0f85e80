import { useEffect, useState } from "preact/hooks";
import { api } from "../../server/api";
import { useFetched } from "../../ui/useFetched";
import { useTable } from "../table";

/** Switches that put a ship's reach, or a weapon's arcs and ranges, on the map. */
export function Layers({ piece }: { piece: string }) {
  const table = useTable();
  const [chosen, setChosen] = useState<number[]>([]);
  const wanted = table.tab.value === "Ship" || chosen.length > 0;
  const { value: layers = [] } = useFetched(
    async () => (wanted ? api.layers(table.id, piece, table.latest.side) : []),
    [table.latest, wanted],
  );
  const shown = layers.filter((_, index) => chosen.includes(index));

  useEffect(() => {
    table.layers.value = shown;
    return () => {
      table.layers.value = [];
    };
  }, [layers, chosen]);

  const toggle = (index: number) =>
    setChosen(chosen.includes(index) ? chosen.filter((i) => i !== index) : [...chosen, index]);

  return (
    <fieldset class="layers">
      <legend>Show on the map</legend>
      {layers.map(({ label }, index) => (
        <button
          key={index}
          type="button"
          class="chip"
          aria-pressed={chosen.includes(index)}
          onClick={() => toggle(index)}
        >
          {label}
        </button>
      ))}
      {shown
        .flatMap(({ notes }) => notes)
        .map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
    </fieldset>
  );
}
