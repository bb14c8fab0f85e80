import { HomePage } from "./home/HomePage";
import { isHost } from "./links/caller";
import { Door } from "./links/Door";
import { GuestHome } from "./links/GuestHome";
import { route } from "./routes";
import { RulebookPage } from "./rules/RulebookPage";
import { RuleDrawer } from "./rules/RuleDrawer";
import { SetupPage } from "./setup/SetupPage";
import { DesignPage } from "./shipyard/DesignPage";
import { ShipyardPage } from "./shipyard/ShipyardPage";
import { ReplayPage, TablePage } from "./table/TablePage";
import { TabletopPage } from "./tabletop/TabletopPage";
import { Notice } from "./ui/Notice";
import { Pending } from "./ui/Pending";
import { Starfield } from "./ui/Starfield";
import { useFetched } from "./ui/useFetched";

export function App() {
  return (
    <>
      <Starfield />
      {route.value.page === "api" ? (
        <LazyReference />
      ) : (
        <Door>
          <Page />
        </Door>
      )}
      <RuleDrawer />
      <Notice />
    </>
  );
}

function Page() {
  const { page, id, path } = route.value;
  switch (page) {
    case "battle":
      return <TablePage key={id} id={id} />;
    case "replay":
      return <ReplayPage />;
    case "setup":
      return <SetupPage key={path.join()} path={path} />;
    case "rules":
      return <RulebookPage id={id} />;
    case "shipyard":
      return <ShipyardPage path={path} />;
    case "design":
      return <DesignPage key={path} path={path} />;
    case "tabletop":
      return <TabletopPage path={path} />;
    case "campaign":
      return <LazyCampaigns key={path.join()} path={path} />;
    case "lab":
      return <LazyLab id={id} />;
    default:
      return isHost() ? <HomePage /> : <GuestHome />;
  }
}

/** The API's page needs no link. */
function LazyReference() {
  const { value: api, error } = useFetched(() => import("./reference/ReferencePage"), []);
  return api ? <api.ReferencePage /> : <Pending error={error} />;
}

function LazyCampaigns({ path }: { path: string[] }) {
  const { value: pages, error } = useFetched(() => import("./campaign/CampaignPages"), []);
  return pages ? <pages.CampaignPages path={path} /> : <Pending error={error} />;
}

/** The lab's code is fetched only by those who go there. */
function LazyLab({ id }: { id: string }) {
  const { value: lab, error } = useFetched(() => import("./lab/LabPage"), []);
  return lab ? <lab.LabPage id={id} /> : <Pending error={error} />;
}
