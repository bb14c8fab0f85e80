import { Icon } from "./Icon";
import { complain } from "./Notice";

interface Props {
  label: string;
  accept?: string;
  onFile: (file: File) => Promise<unknown>;
}

export function FileButton({ label, accept, onFile }: Props) {
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again counts as a change.
    input.value = "";
    if (file) onFile(file).catch(complain);
  };
  return (
    <label class="button file">
      <Icon name="import" /> {label}
      <input type="file" accept={accept} onChange={({ currentTarget }) => take(currentTarget)} />
    </label>
  );
}
