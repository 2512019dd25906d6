// Builds the site and the embed into a folder, as a release that shares no hashed file with dist/site.
import { build } from "vite";

const rolldownOptions = { output: { hashCharacters: "hex", minifyInternalExports: false } };
for (const mode of ["site", "embed"]) {
  const options = { outDir: process.argv[2], rolldownOptions, reportCompressedSize: false };
  await build({ mode, logLevel: "error", build: options, worker: { rolldownOptions } });
}
