import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { InputError } from "../../../input-error.js";
import { limits, OverLimit } from "../limits.js";
import { modProblems } from "../remarks.js";
import { checkEncoding, tooDeep } from "../text-checks.js";
import { eventOf, type MapEvent, type MapFile } from "./events.js";

const childrenOf = ({ children }: XmlElement): XmlElement[] => children.filter((each) => each instanceof XmlElement);
const named = (parent: XmlElement, name: string): XmlElement[] =>
  childrenOf(parent).filter((each) => each.name === name);

/** Tiled writes a value with a line break as the element's text. */
const propertiesOf = (owner: XmlElement): [name: string, value: string][] =>
  named(owner, "properties")
    .flatMap((group) => named(group, "property"))
    .map(({ attributes: { name = "", value }, text }) => [name.trim().toLowerCase(), value ?? text]);

function objectsUnder(path: string, element: XmlElement, depth: number): XmlElement[] {
  if (depth > limits.nesting) throw tooDeep(path);
  const inner = childrenOf(element).flatMap((child) => objectsUnder(path, child, depth + 1));
  return element.name === "object" ? [element] : inner;
}

/** The game runs act2 before act10. */
const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

function eventsOf(object: XmlElement): MapEvent[] {
  // Tiled 1.9 wrote `class` for `type`.
  const { type = object.attributes.class ?? "", name = `object ${object.attributes.id ?? ""}` } = object.attributes;
  if (!/^(event|init|interact)$/i.test(type.trim())) return [];
  const properties = [...new Map(propertiesOf(object))].sort(([a], [b]) => naturalOrder(a, b));
  const lines = (prefix: string): string[] => properties.flatMap(([key, line]) => (key.startsWith(prefix) ? line : []));
  return [eventOf(name, lines("act"), lines("cond"), lines("behav"))];
}

function rootOf(path: string, text: string): XmlElement | null {
  checkEncoding(path, text, /^<\?xml[^>]{0,80}?encoding\s*=\s*["']([\w-]{1,40})/.exec(text)?.[1]);
  if (text.includes("<!ENTITY")) throw new OverLimit(path, modProblems.declaresEntities());
  try {
    return parseXml(text).root;
  } catch (error) {
    // Engines differ in what they throw when the stack is full.
    throw error instanceof Error && /stack|recursion/i.test(error.message.split("\n")[0] ?? "") ? tooDeep(path) : error;
  }
}

/** The properties and events of a Tiled map. */
export function readTmx(path: string, text: string): MapFile {
  const root = rootOf(path, text.trimStart());
  if (root?.name !== "map") throw new InputError("It", modProblems.notMap());
  const properties = new Map(propertiesOf(root).map(([name, value]) => [name, value.trim().toLowerCase()]));
  return { properties, events: objectsUnder(path, root, 1).flatMap(eventsOf) };
}
