// start.js, which runs after the page's own script. Its name never changes, so it is there even when a deploy has
// taken away a cached page's other files, and with them the guard that would have called the mender.
import { menderFile } from "../offline/release.js";

if (document.querySelector("#starting.loading")) {
  document.head.appendChild(document.createElement("script")).src = `${menderFile}?${Date.now()}`;
}
