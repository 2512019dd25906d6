import type { Command } from "commander";
import { load } from "../../lib/index.js";
import { type GoLink, goLink } from "../../link/go/format.js";
import type { Scenario } from "../../link/scenario.js";
import { type Answer, answering, linkCommand } from "../question-command.js";
import { admitted, type QuestionForm, settingsOf } from "../settings.js";

export interface GoForm extends QuestionForm {
  name: string;
  answer(link: GoLink, scenario: Scenario): Answer;
}

export const goCommand = (form: GoForm): Command =>
  answering(linkCommand(form.name, form, "go"), async (words, flags) => {
    const link = goLink(await load("go"));
    const { scenario, fragment } = admitted("go", link, form, settingsOf(form, words, flags));
    return { ...form.answer(link, scenario), fragment };
  });
