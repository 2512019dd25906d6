// Puts a calculator in place of each link that {{Tuxcalc}} writes. MediaWiki accepts only ES5 in a gadget.
(function () {
  // The folder that holds embed.js, with its closing slash. It is set here because editors can change a template.
  var site = "https://tuxcalc.example/";
  // Optional: where the cards' pictures are, as for the `sprites` attribute of <tux-calc>.
  var sprites = "";

  var isLoading = false;

  // A browser too old for the script reports it as loaded. A style also reaches the links that a preview adds later.
  function sayIfFailed() {
    if (window.customElements && customElements.get("tux-calc")) return;
    var style = document.createElement("style");
    style.textContent = 'tux-calc:not(:defined)::before { content: "The calculator could not load. " }';
    document.head.appendChild(style);
  }

  function loadElement() {
    if (isLoading) return;
    isLoading = true;
    var script = document.createElement("script");
    script.type = "module";
    script.src = site + "embed.js";
    script.addEventListener("load", sayIfFailed);
    script.addEventListener("error", sayIfFailed);
    document.head.appendChild(script);
  }

  // Of two equal keys the later wins: named arguments beat `link`, which beats the page's title.
  function scenarioOf(anchor) {
    var named = new URLSearchParams(anchor.hash.slice(1));
    var species = (named.get("page") || "").replace(/\s*\([^()]*\)$/, "");
    var link = (named.get("link") || "").replace(/^[^#]*#/, "");
    // An article about a fight is not named for a species.
    if (/^\s*(plan|challenge)\s*$/i.test(named.get("view") || new URLSearchParams(link).get("view"))) species = "";
    named.delete("page");
    named.delete("link");
    return "#" + [species && "a=" + encodeURIComponent(species), link, named.toString()].filter(Boolean).join("&");
  }

  function fill($content) {
    $content.find(".tuxcalc-template > a").each(function (_, anchor) {
      var calculator = document.createElement("tux-calc");
      // What an editor wrote reaches this one attribute, and no other.
      calculator.setAttribute("link", scenarioOf(anchor));
      if (sprites) calculator.setAttribute("sprites", sprites);
      anchor.parentNode.replaceChild(calculator, anchor);
      calculator.appendChild(anchor);
      loadElement();
    });
  }

  mw.hook("wikipage.content").add(fill);

  // VisualEditor fires no hook when it draws a template. It saves from its model, so what is put here is only seen.
  mw.hook("ve.activationComplete").add(function () {
    var $page = ve.init.target.getSurface().getView().$element;
    new MutationObserver(function () {
      fill($page);
    }).observe($page[0], { childList: true, subtree: true });
    fill($page);
  });
})();
