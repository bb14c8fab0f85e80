import { isHost } from "../links/caller";
import { api } from "../server/api";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Notice";
import { useTable } from "./table";

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { side, outcome } = table.latest;
  const maySave = isHost() || outcome;
  const take = (file: Promise<void>) => file.catch(complain).finally(onClose);
  return (
    <Dialog label="Export" class="exports" onClose={onClose}>
      <h2>Export the battle</h2>
      {maySave && (
        <div>
          <button type="button" class="button" onClick={() => take(api.exportSave(table.id))}>
            <Icon name="export" /> The save
          </button>
          <p class="hint">The whole battle, to play on from. It holds every side's secrets.</p>
        </div>
      )}
      <div>
        <button type="button" class="button" onClick={() => take(api.exportReplay(table.id, side))}>
          <Icon name="export" /> The replay
        </button>
        <p class="hint">
          Only what {table.viewName(side)} saw, to watch in any Starhex.
          {!maySave && " The whole save can be had once the battle is over."}
        </p>
      </div>
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
