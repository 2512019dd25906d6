import { answer } from "./answers.js";

answer({ wasm: process.argv[2] }).then(console.log);
