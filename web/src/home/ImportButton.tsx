import { links } from "../routes";
import { api } from "../server/api";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Notice";

export function ImportButton() {
  return (
    <label class="button file">
      <Icon name="import" /> Import a save
      <input type="file" onChange={({ currentTarget }) => open(currentTarget).catch(complain)} />
    </label>
  );
}

async function open(input: HTMLInputElement) {
  const save = input.files?.[0];
  if (!save) return;
  // Emptied, so that choosing the same file again counts as a change.
  input.value = "";
  location.hash = links.battle((await api.import(save)).id);
}
