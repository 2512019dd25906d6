// The opening example's answer as HTML, worked out by the page's own code.
import { runnerImport } from "vite";
import { dataModules } from "./data-modules.mjs";
import { moduleId } from "./manifests.mjs";
import { root } from "./shell.mjs";

const escaped = (value) => String(value).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** For components without hooks. web/app/show-example.ts turns `data-width` back into a style. */
function htmlOf(node) {
  if (Array.isArray(node)) return node.map(htmlOf).join("");
  if (node === undefined || node === null || typeof node === "boolean") return "";
  if (typeof node !== "object") return escaped(node);
  if (typeof node.type === "function") return htmlOf(node.type(node.props));
  const { children, style, ...rest } = node.props;
  const attributes = Object.entries({ ...rest, "data-width": style?.width }).filter(([, value]) => value !== undefined);
  const opening = [node.type, ...attributes.map(([name, value]) => `${name}="${escaped(value)}"`)].join(" ");
  return `<${opening}>${htmlOf(children)}</${node.type}>`;
}

/** It stands before the first script, which reads it. A site with a mod built in is written afresh, without it. */
export async function withExample(template) {
  const { module } = await runnerImport(moduleId("app/tuxemon/game/example"), { root, plugins: [dataModules()] });
  const html = htmlOf(module.examplePage());
  return template.replace("</title>", () => `</title>\n    <template>${html}</template>`);
}
