import { PrintButton } from "../printing/PrintButton";
import { links } from "../routes";
import type { Dossier } from "../server/wire";
import { Draft } from "../shipyard/draft";
import { Editor } from "../shipyard/Editor";
import { FileButton } from "../ui/FileButton";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { berthAt, campaignAt } from "./api";

const ADVICE: Record<Dossier["stage"], string> = {
  unstarted: "Build her, then submit her to the referee.",
  drafting: "This is a draft. Submit it when it is ready.",
  submitted: "The referee has this draft. Saving a change takes it back.",
  returned: "Change what the referee asks, then submit it again.",
  approved: "She is approved. What you change here flies once the referee approves that too.",
};

/** The shipyard's editor, on a design that the campaign keeps. */
export function OwnDesign({ campaign, member }: { campaign: string; member: string }) {
  const berth = berthAt(campaign, member);
  const { value, error } = useFetched(async () => {
    const [opened, view] = await Promise.all([berth.reopen(), campaignAt(campaign).look()]);
    return { draft: new Draft(berth, opened, berth.address()), view };
  }, []);
  if (!value) return <Pending error={error} />;

  const { draft, view } = value;
  const { stage = "drafting", remarks } = view.members.find((m) => m.id === member)?.dossier ?? {};
  const hasChanges = draft.past.value.length > 0 || draft.isChanged.value;
  const back = { href: links.campaign(campaign), label: view.name };
  const upload = async (file: File) => draft.write([], (await berth.read(file)).table);
  const submit = async () => {
    await draft.save();
    await berth.submit(draft.work.value);
    location.hash = back.href;
  };
  return (
    <Editor
      draft={draft}
      back={back}
      deeds={(act) => (
        <button
          type="button"
          class="button primary"
          disabled={!draft.isSound || (stage === "approved" && !hasChanges)}
          onClick={() => act(submit)}
        >
          Submit
        </button>
      )}
    >
      <div class="briefing">
        <p class="hint">{ADVICE[stage]}</p>
        {draft.verdict.value?.can_print && (
          <PrintButton work={draft.work.value} press={berth.press} />
        )}
        <FileButton label="Upload a file" accept=".toml" onFile={upload} />
      </div>
      {stage === "returned" && <p class="warning">The referee says: {remarks}</p>}
    </Editor>
  );
}
