import "./ui/base.css";
import "./ui/arrival";
import { render } from "preact";
import { App } from "./App";

render(<App />, document.body);
