import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/starhex/_server/static",
    emptyOutDir: true,
    modulePreload: false,
  },
});
