import battles from "virtual:battles";
import { type RuleSetName, ruleSetNames } from "../lib/index.js";
import type { Battles } from "./battles.js";

/** The rule sets whose manifests name `battles`. */
export const ruleSets = battles as Partial<Record<RuleSetName, Battles>>;

export const defaultRuleSet = ruleSetNames[0] as RuleSetName;
