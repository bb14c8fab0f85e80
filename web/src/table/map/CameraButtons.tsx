import { IconButton } from "../../ui/Icon";
import { useTable } from "../table";
import { HEX, ROW } from "./hexes";

const ZOOM_STEP = 1.4;

export function CameraButtons() {
  const { camera, chart } = useTable();
  const corners = [
    { x: 0, y: 0 },
    { x: HEX * (chart.columns - 0.5), y: ROW * (chart.rows - 1) },
  ];
  return (
    <div class="camera-buttons">
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="whole" label="Whole map" onClick={() => camera.survey(corners)} />
      <IconButton
        icon="follow"
        label="Follow the action"
        pressed={camera.following.value}
        onClick={() => camera.follow()}
      />
    </div>
  );
}
