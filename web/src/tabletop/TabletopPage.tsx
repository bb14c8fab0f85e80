import { Pending } from "../ui/Pending";

export function TabletopPage({ path }: { path: string[] }) {
  return <Pending key={path} />;
}
