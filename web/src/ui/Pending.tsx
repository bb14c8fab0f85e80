import { links } from "../routes";

/** Stands in for a page that has not loaded, or never will. */
export function Pending({ error }: { error?: string }) {
  return (
    <main class="pending">
      <p role={error ? "alert" : "status"}>{error ?? "Loading…"}</p>
      {error && (
        <a class="button" href={links.home}>
          Home
        </a>
      )}
    </main>
  );
}
