// The demo wiki's pages, by title. Memnomnom uses only the gadget, and Spighter only the extension.

const infobox = (card) => `<div class="species-box">
<div class="species-name">{{PAGENAME}}</div>
{|
! Number
| {{{number}}}
|-
! Type
| {{{type}}}
|-
! Body
| {{{body}}}
|}
${card}
</div>`;

const styles = `
#p-logo { visibility: hidden; }
.species-box { box-sizing: border-box; margin: 0 0 1em; padding: 8px; }
.species-box { border: 1px solid var(--border-color-subtle, #c8ccd1); }
.species-box { background: var(--background-color-neutral-subtle, #f8f9fa); }
.species-name { padding: 4px; font-size: 1.25em; font-weight: bold; text-align: center; }
.mw-parser-output .species-box table { display: table; width: 100%; margin: 0; }
.species-box th { width: 40%; text-align: start; }
.card-row { display: grid; gap: 0 1em; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); }
@media (min-width: 720px) { .species-box { float: right; width: 318px; margin-left: 1.5em; } }
`;

export const demoPages = {
  "MediaWiki:Common.css": styles,
  "MediaWiki:Minerva.css": styles,
  "Template:Infobox by gadget": infobox("{{Tuxcalc|view=stats|a.level={{{level|}}}}}"),
  "Template:Infobox by extension": infobox("{{#tag:tuxcalc||view=stats|a.level={{{level|}}}}}"),

  "Main Page": `This wiki shows both ways to embed Tuxcalc. Edits are thrown away when it stops.

* [[Memnomnom]] uses the gadget and [[Template:Tuxcalc]].
* [[Spighter]] uses the extension's <code><nowiki><tuxcalc></nowiki></code> tag.
* [{{fullurl:Memnomnom|useskin=minerva}} Memnomnom in Minerva] is the page in the phone skin.`,

  Memnomnom: `{{Infobox by gadget|number=19|type=Normal|body=Hunter|level=25}}
'''Memnomnom''' is a Normal-type monster that evolves into Miaownolith, Pyraminx or Mauai.

== Moves ==
{| class="wikitable"
! Level !! Technique
|-
| 1 || Eyebite, Feint
|-
| 4 || Shuriken
|-
| 7 || Slice
|-
| 13 || Sand Spray
|}

== Training and battle ==
What training can add, and how Slice does against a [[Spighter]] of the same level.
<div class="card-row">
{{Tuxcalc|view=caps|a.level=25}}
{{Tuxcalc|view=damage|a.level=25|b=Spighter|b.level=25|move=Slice}}
</div>

== Calculator ==
{{Tuxcalc|link=rules=tuxemon&view=battle&a.level=25&b=spighter&b.level=25}}`,

  Spighter: `{{Infobox by extension|number=121|type=Venom/Shadow|body=Grub|level=25}}
'''Spighter''' is a Venom/Shadow-type monster.

== Training and battle ==
What training can add, and how its strongest move does against a [[Memnomnom]] of the same level.
<div class="card-row">
<tuxcalc view="caps" a.level="25" />
<tuxcalc view="damage" a.level="25" b="Memnomnom" b.level="25" />
</div>

== Calculator ==
<tuxcalc rules="tuxemon" view="battle" a.level="25" b="memnomnom" b.level="25" />`,
};
