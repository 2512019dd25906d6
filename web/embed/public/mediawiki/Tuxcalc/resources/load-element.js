// ResourceLoader cannot load an ES module itself. This file is ES5, which is all that MediaWiki 1.39 takes by default.
var script = document.createElement("script");
script.type = "module";
script.src = require("./config.json").TuxcalcUrl.replace(/\/*$/, "/embed.js");

// A browser too old for the script reports it as loaded. A style also reaches the tags that a preview adds later.
function sayIfFailed() {
  if (window.customElements && customElements.get("tux-calc")) return;
  mw.util.addCSS("tux-calc:not(:defined)::before { content: " + JSON.stringify(mw.msg("tuxcalc-failed") + " ") + " }");
}
script.addEventListener("load", sayIfFailed);
script.addEventListener("error", sayIfFailed);
document.head.appendChild(script);
