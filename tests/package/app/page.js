import "tuxcalc/embed";
import { answer } from "./answers.js";

const wasm = new URLSearchParams(location.search).get("wasm") ?? undefined;
window.answers = answer({ wasm });
