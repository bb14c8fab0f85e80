import { PrintButton } from "../printing/PrintButton";
import { links } from "../routes";
import { api, Refused } from "../server/api";
import { launchWith } from "../setup/launch";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import { Draft, type Yard } from "./draft";
import { Editor } from "./Editor";
import { kept } from "./keeping";

/** Marks the last step in the address of a new design, which tells it from any others. */
const DRAFT = "~";

const PACKS: Yard = {
  reopen: ({ game, shelf, id }) => api.shipyard.open([game, shelf, id]),
  assess: api.shipyard.assess,
  save: api.shipyard.save,
  text: api.shipyard.text,
  address: ({ game, shelf, id }) => links.design(game, shelf, id),
  fileStem: ({ id }) => id,
};

/** `path` is a game and a kind; then the id of one to change, and then perhaps "copy". */
async function open(path: string[]): Promise<Draft> {
  const [game = "", shelf = "", id, copy] = path.filter((step) => !step.startsWith(DRAFT));
  let address = links.design(...path);
  if ((!id || copy) && !path.at(-1)?.startsWith(DRAFT)) {
    address += `/${DRAFT}${Math.random().toString(36).slice(2, 8)}`;
    history.replaceState(null, "", address);
  }
  try {
    const opened = await api.shipyard.open([game, shelf, ...(id ? [id] : [])], !!copy);
    return new Draft(PACKS, opened, address);
  } catch (error) {
    // Its file is gone or broken, but the changes to it are still here.
    const work = kept(address);
    if (!work || !(error instanceof Refused)) throw error;
    const lost = {
      work: { ...work, table: {} },
      one: "design",
      file: "",
      is_shipped: false,
      warnings: [],
    };
    return new Draft(PACKS, lost, address, error.message);
  }
}

export function DesignPage({ path }: { path: string[] }) {
  const { value: draft, error } = useFetched(() => open(path), [path]);
  const { value: lab } = useFetched(() => import("../lab/Fairness"), []);
  if (!draft) return <Pending error={error} />;
  const { file, is_shipped, one } = draft.opened.value;
  const { can_fly, can_print } = draft.verdict.value ?? {};
  const work = draft.work.value;
  const fly = () => launchWith(() => api.shipyard.fly(work));
  return (
    <Editor
      draft={draft}
      back={{ href: links.shipyard(work.game, work.shelf), label: "Shipyard" }}
      isSavingLast
      deeds={() => (
        <>
          {can_print && <PrintButton work={work} />}
          {can_fly && (
            <button type="button" class="button" onClick={fly}>
              <Icon name="play" /> Fly it
            </button>
          )}
        </>
      )}
      below={file && <p class="hint">Kept in {file}</p>}
      beside={lab && <lab.Fairness work={work} isSound={draft.isSound} />}
    >
      {draft.trouble && !file && <p class="warning">{draft.trouble}</p>}
      {is_shipped && (
        <p class="warning">
          This {one} comes with Starhex. Saving makes your changes a house rule for every new
          battle, until you restore it in the shipyard.
        </p>
      )}
    </Editor>
  );
}
