import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  class?: string;
  /** Can look up the form's values, and that of the button that sent it. */
  onSend: (value: (name: string) => string) => Promise<unknown>;
  children: ComponentChildren;
}

/** A form that is sent once at a time. If it is refused it says why, and keeps what was typed. */
export function Asking({ label, class: look = "", onSend, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const send = async (event: SubmitEvent) => {
    event.preventDefault();
    if (isBusy) return;
    const form = event.currentTarget as HTMLFormElement;
    const all = new FormData(form, event.submitter);
    setBusy(true);
    setRefusal("");
    await onSend((name) => String(all.get(name) ?? "")).then(
      () => form.reset(),
      ({ message }: Error) => setRefusal(message),
    );
    setBusy(false);
  };
  return (
    <form class={`asking ${look}`} aria-label={label} aria-busy={isBusy} onSubmit={send}>
      {children}
      {refusal && (
        <p class="warning" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
