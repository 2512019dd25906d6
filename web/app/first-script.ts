// The page's first script. It is built apart, as a plain script that old browsers can read.
import "./early-downloads.js";
import "./start-guard.js";
import "./show-example.js";
