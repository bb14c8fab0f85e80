import { useEffect } from "preact/hooks";

interface Props {
  warnings: string[];
  /** Reads the packs again. */
  onLook: () => void;
}

/** The faults that keep an author's packs from loading. It looks again when she comes back. */
export function SkippedPacks({ warnings, onLook }: Props) {
  useEffect(() => {
    addEventListener("focus", onLook);
    return () => removeEventListener("focus", onLook);
  }, [onLook]);
  if (!warnings.length) return null;
  return (
    <section class="plate trouble" aria-label="Packs to mend">
      <h2>{warnings.length > 1 ? "Some packs need" : "A pack needs"} mending</h2>
      {warnings.map((warning) => (
        <ul key={warning} class="warning">
          {warning.split("\n").map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      ))}
      <footer>
        <p class="hint">
          Nothing is lost. Mend the file in a text editor and save it, and all that the pack holds
          comes back.
        </p>
        <button type="button" class="chip" onClick={onLook}>
          Look again
        </button>
      </footer>
    </section>
  );
}
