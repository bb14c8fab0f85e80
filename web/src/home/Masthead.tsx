import "./home.css";
import type { ComponentChildren } from "preact";
import emblem from "../ui/emblem.svg";

export function Masthead({ children }: { children?: ComponentChildren }) {
  return (
    <header class="masthead">
      <img src={emblem} alt="" />
      <div>
        <h1>Starhex</h1>
        <p>Tabletop space combat. You fly; Starhex keeps the rules and rolls the dice.</p>
      </div>
      {children && <nav>{children}</nav>}
    </header>
  );
}

export function Disclaimer() {
  return (
    <footer class="hint">
      Starhex is an unofficial fan project. The games that it referees belong to their owners, who
      have not endorsed it. For scripts, there is <a href="#/api">an API</a>.
    </footer>
  );
}
