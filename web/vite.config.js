import { defineConfig } from "vite";

const license = { fileName: "LICENSES.md" };

const page = {
  outDir: "../src/starhex/_server/static",
  emptyOutDir: true,
  modulePreload: false,
  license,
};

// The script and styles that go inside each of the lab's HTML reports.
const webpage = {
  outDir: "../src/starhex/_lab/built",
  emptyOutDir: true,
  license,
  lib: {
    entry: "src/lab/webpage/main.ts",
    formats: ["iife"],
    name: "webpage",
    fileName: () => "webpage.js",
    cssFileName: "webpage",
  },
  rolldownOptions: {
    output: {
      postBanner:
        "/* Generated from Starhex's web/src/lab/webpage. Includes Observable Plot (Copyright" +
        " Observable, Inc.) and D3 (Copyright Mike Bostock), under the ISC licence. */",
    },
  },
};

export default defineConfig(({ mode }) => ({ build: mode === "webpage" ? webpage : page }));
