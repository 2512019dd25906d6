import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));
const pages = ["README.md", ...pagesIn("docs"), ...pagesIn("data")];
const proseOf = (page) => readFileSync(page, "utf8").replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link between the docs leads to a file and a heading", () => {
  const broken = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("every source file that the docs name exists", () => {
  const named = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/`((?:wasm|web|tests|scripts)\/[\w./-]+)`/g)].map(([, path]) => path),
  );
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});
