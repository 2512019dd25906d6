// ResourceLoader cannot load an ES module itself. This file is ES5, which is all that MediaWiki 1.39 takes by default.
var script = document.createElement("script");
script.type = "module";
script.src = require("./config.json").TuxcalcUrl.replace(/\/*$/, "/embed.js");
document.head.appendChild(script);
