import { isShortcut } from "../../ui/shortcuts";
import { type Camera, ZOOM_STEP } from "./camera";
import { NUDGES } from "./hexes";

const PAN_PIXELS = 80;

/** Lets the keys work the camera. Returns the function that stops it. */
export function watchKeys(camera: Camera): () => void {
  function press(event: KeyboardEvent) {
    const action = isShortcut(event) && !document.querySelector("dialog[open]") && actionFor(event);
    if (!action) return;
    event.preventDefault();
    // Or a shifted arrow would steer as well.
    event.stopPropagation();
    action(camera);
  }

  addEventListener("keydown", press, { capture: true });
  return () => removeEventListener("keydown", press, { capture: true });
}

function actionFor({ key, shiftKey }: KeyboardEvent): ((camera: Camera) => void) | null {
  const nudge = shiftKey && NUDGES[key];
  if (nudge) return (camera) => camera.pan(-nudge[0] * PAN_PIXELS, -nudge[1] * PAN_PIXELS);
  if (key === "+" || key === "=") return (camera) => camera.zoomBy(ZOOM_STEP);
  if (key === "-") return (camera) => camera.zoomBy(1 / ZOOM_STEP);
  if (key === "0") return (camera) => camera.survey();
  return key === "." ? (camera) => camera.follow() : null;
}
