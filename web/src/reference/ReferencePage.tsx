import "./reference.css";
import { get } from "../server/api";
import { grouped } from "../ui/grouped";
import { PageHeading } from "../ui/PageHeading";
import { Pending } from "../ui/Pending";
import { useFetched } from "../ui/useFetched";
import type { Document } from "./document";
import { HttpRoute, SocketRoute } from "./Routes";
import { Schemas, Words } from "./Shape";

/** The server's OpenAPI document, for people. */
export function ReferencePage() {
  const { value: api, error } = useFetched(() => get<Document>("openapi.json"), []);
  if (!api) return <Pending error={error} />;
  const routes = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, operation })),
  );
  return (
    <Schemas.Provider value={api.components.schemas}>
      <main class="page reference">
        <PageHeading title={`The API, version ${api.info.version}`}>
          <a class="button" href="/api/openapi.json" download="starhex-openapi.json">
            OpenAPI 3.1
          </a>
        </PageHeading>
        <section class="plate preface">
          <Words text={api.info.description} />
          <Words text={api.components.securitySchemes.link.description} />
          <Words text="Open a route for its particulars, and a type's name for its fields. A name that ends in `?` may be left out." />
        </section>
        {[...grouped(routes, (route) => route.operation.tags[0])].map(([tag, tagged]) => (
          <section key={tag} class="plate">
            <h2>{tag}</h2>
            {tagged.map((route) => (
              <HttpRoute key={route.method + route.path} {...route} />
            ))}
          </section>
        ))}
        <section class="plate">
          <h2>Live play</h2>
          {Object.entries(api["x-sockets"]).map(([path, socket]) => (
            <SocketRoute key={path} path={path} socket={socket} />
          ))}
        </section>
      </main>
    </Schemas.Provider>
  );
}
