// Writes the page's types from the server's messages, so that the two cannot drift apart.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const PRINT_SCHEMAS = `
import json, msgspec
from starhex._server.wire import ON_THE_LAB_WIRE, ON_THE_WIRE
print(json.dumps([
    msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")[1]
    for types in (ON_THE_WIRE, ON_THE_LAB_WIRE)
]))
`;
const HEADER = "// Generated from src/starhex/_server/wire.py by `npm run types`.\n\n";

async function write(folder, schemas) {
  const types = await openapiTS(
    { openapi: "3.1.0", info: { title: "Starhex", version: "1" }, components: { schemas } },
    { rootTypes: true, rootTypesNoSchemaPrefix: true },
  );
  writeFileSync(new URL(`../src/${folder}/wire.ts`, import.meta.url), HEADER + astToString(types));
}

const [server, lab] = JSON.parse(execFileSync("uv", ["run", "python", "-c", PRINT_SCHEMAS]));

// A field with a default is typed as always present. That is true of all but a cue's.
for (const field of Object.values(server.Cue.properties)) delete field.default;
// These tables are the game's business, and would otherwise be typed as empty.
server.Scenario.properties.options.additionalProperties = true;
for (const { Work } of [server, lab]) Work.properties.table.additionalProperties = true;

await write("server", server);
await write("lab", lab);
