import { expect, test } from "vitest";
import { toCsv, toWikitable } from "../../web/lib/table-text.js";

const csvCell = (cell) => toCsv({ headings: ["h"], rows: [[cell]] }).slice(3, -2);
const wikiCell = (cell) =>
  toWikitable({ headings: ["h"], rows: [[cell]] })
    .split("\n")[3]
    .slice(2);

const table = {
  headings: ["Name", "Win %"],
  rows: [
    ["Nut", 12.5],
    ["Bolt", null],
  ],
};

test("CSV has a heading row and CRLF line ends", () => {
  expect(toCsv(table)).toBe("Name,Win %\r\nNut,12.5\r\nBolt,\r\n");
});

test.each([
  ["a,b", '"a,b"'],
  ['say "hi"', '"say ""hi"""'],
  ["two\nlines", '"two\nlines"'],
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@name", "'@name"],
  [" =1", "' =1"],
  ["\tx", '"\'\tx"'],
  ["Ho-Oh", "Ho-Oh"],
  [-1, "-1"],
])("CSV writes %j as %j", (cell, written) => expect(csvCell(cell)).toBe(written));

test("a wikitable is sortable, with one line to a row", () => {
  expect(toWikitable(table)).toBe(
    '{| class="wikitable sortable"\n! Name !! Win %\n|-\n| Nut || 12.5\n|-\n| Bolt || \n|}\n',
  );
});

test.each([
  ["a|b!!c", "a&#124;b&#33;&#33;c"],
  ["[[a]]", "&#91;&#91;a&#93;&#93;"],
  ["{{a}}", "&#123;&#123;a&#125;&#125;"],
  ["<b>&lt;", "&#60;b&#62;&#38;lt;"],
  ["''a~~~", "&#39;&#39;a&#126;&#126;&#126;"],
  ["__TOC__", "&#95;_TOC&#95;_"],
  ["https://example.org", "https&#58;//example.org"],
  ["a\r\n* b", "a * b"],
  ["Type: Null", "Type: Null"],
  [-1, "-1"],
])("wikitext writes %j as %j", (cell, written) => expect(wikiCell(cell)).toBe(written));
