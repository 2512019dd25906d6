import { expect, test } from "vitest";
import commands from "../../fixtures/compatibility/commands.json";
import { tuxcalc } from "../cli/support.js";

test.for(Object.entries(commands))("%s keeps its flags", ([name, flags]) => {
  const { stdout } = tuxcalc(name, "--help");
  expect(stdout).toContain(`Usage: tuxcalc ${name.replace(/ --.*/, "")}`);
  expect(stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm)).toEqual(expect.arrayContaining(flags));
});
