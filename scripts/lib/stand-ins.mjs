import { join } from "node:path";
import { root } from "./shell.mjs";

/** The modules that lean on where the site's files are. Each has a namesake in web/package that does not. */
const names = ["releases", "site-address", "start-worker"];

/** A Vite plugin for the package's build. */
export const standIns = () => ({
  name: "tuxcalc-stand-ins",
  enforce: "pre",
  resolveId(id) {
    const name = names.find((each) => id.endsWith(`/${each}.js`));
    return name && join(root, "web", "package", `${name}.ts`);
  },
});
