export { patchNotes } from "./patch-notes.js";
export { diff, diffFigures, diffSteps } from "./steps.js";
