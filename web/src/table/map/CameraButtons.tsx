import { IconButton } from "../../ui/Icon";
import { useTable } from "../table";
import { PingButton } from "../together/Pings";
import { ZOOM_STEP } from "./camera";

export function CameraButtons() {
  const { camera } = useTable();
  return (
    <div class="camera-buttons">
      <PingButton />
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="whole" label="Whole map" onClick={() => camera.survey()} />
      <IconButton
        icon="follow"
        label="Follow the action"
        pressed={camera.following.value}
        onClick={() => camera.follow()}
      />
    </div>
  );
}
