// What most rule sets open with. In the entry's chunk it costs no requests of its own, gzips better, and arrives while
// the rule set's files are still being asked for.
import "../lib/columns.js";
import "../lib/core.js";
import "../lib/duel-calls.js";
import "../link/duel.js";
import "./controls/stat-grid.js";
import "./parts/styled.js";
import "./views/battle/view.js";
