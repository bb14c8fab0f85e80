import type { ComponentChildren } from "preact";
import { links } from "../routes";
import { Title } from "./Title";

/** Stands in for a page that has not loaded, or never will. The children may say more of why. */
export function Pending({ error, children }: { error?: string; children?: ComponentChildren }) {
  return (
    <main class="pending">
      {error && <Title text="This page cannot be shown" />}
      <p role={error ? "alert" : "status"}>{error ?? "Loading…"}</p>
      {children}
      {error && (
        <a class="button" href={links.home}>
          Home
        </a>
      )}
    </main>
  );
}
