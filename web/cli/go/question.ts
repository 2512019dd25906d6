import type { Command } from "commander";
import { type GoRules, load } from "../../lib/index.js";
import { type GoLink, goLink } from "../../link/go/format.js";
import type { Scenario } from "../../link/scenario.js";
import { type Answer, answering, linkCommand } from "../question-command.js";
import { admitted, type QuestionForm, type Settings, settingsOf } from "../settings.js";

export interface GoForm extends QuestionForm {
  name: string;
  /** Rereads bare words that may stand for more than one key. */
  reread?(settings: Settings): void;
  answer(link: GoLink & { rules: GoRules }, scenario: Scenario): Answer;
}

export const goCommand = (form: GoForm): Command =>
  answering(linkCommand(form.name, form, "go"), async (words, flags) => {
    const rules = await load("go");
    const link = { ...goLink(rules), rules };
    const settings = settingsOf(form, words, flags);
    form.reread?.(settings);
    const { scenario, fragment } = admitted("go", link, form, settings);
    return { ...form.answer(link, scenario), fragment };
  });
