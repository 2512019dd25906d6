// Puts a calculator in place of each link that {{Tuxcalc}} writes. MediaWiki accepts only ES5 in a gadget.
(function () {
  // The folder that holds embed.js, with its closing slash. It is set here because editors can change a template.
  var site = "https://tuxcalc.example/";
  // Optional: the cards' pictures. "File:{name}.png" takes the wiki's own files; or give an address, as for <tux-calc>.
  var sprites = "";
  // Where the names on a card link. Empty for Tuxcalc's own pages.
  var links = article("{name}");

  function article(title) {
    return mw.config.get("wgArticlePath").replace("$1", title);
  }

  function fileAddress(_, file) {
    return article("Special:Redirect/file/" + file);
  }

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

  // The key and value that an article's title gives. An article about a fight is named for none.
  function subjectOf(title, view) {
    if (!title || /^(plan|challenge)$/.test(view)) return "";
    // "Route 1 (Spyder)" is a place's whole name; "Marion (trainer)" is not.
    if (/^(trainer|place)$/.test(view))
      return view + "=" + encodeURIComponent(title.replace(/\s*\([a-z][^()]*\)$/, ""));
    var key = /^(technique|move)$/.test(view) ? "move=" : /^(boss|raid)$/.test(view) ? "boss=" : "a=";
    return key + encodeURIComponent(title.replace(/\s*\([^()]*\)$/, ""));
  }

  // Of two equal keys the later wins: named arguments beat `link`, which beats the page's title.
  function scenarioOf(anchor) {
    var named = new URLSearchParams(anchor.hash.slice(1));
    var link = (named.get("link") || "").replace(/^[^#]*#/, "");
    var view = named.get("view") || new URLSearchParams(link.replace(/&amp;/g, "&")).get("view") || "";
    var subject = subjectOf(named.get("page"), view.trim().toLowerCase());
    named.delete("page");
    named.delete("link");
    return "#" + [subject, link, named.toString()].filter(Boolean).join("&");
  }

  function fill($content) {
    $content.find(".tuxcalc-template > a").each(function (_, anchor) {
      var calculator = document.createElement("tux-calc");
      // What an editor wrote reaches this one attribute, and no other.
      calculator.setAttribute("link", scenarioOf(anchor));
      if (sprites) calculator.setAttribute("sprites", sprites.replace(/^File:(.+)/i, fileAddress));
      if (links) calculator.setAttribute("links", links);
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
