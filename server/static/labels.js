// How a result is put into words and colours.
import { el } from "./dom.js";
import { say, translated } from "./words.js";

export const isDecided = (result) => result.stage === "reviewer";
export const tone = (result) => (isDecided(result) ? "decided" : result.status);

// Rounded down, so that nothing doubtful reads 100%.
export const percent = (chance) => (chance == null ? "" : `${Math.min(99, Math.floor(chance * 100)) || "<1"}%`);

export function verdictPill({ result, saving }) {
  if (saving) return el("span.pill.modifier", {}, say("saving"));
  const text = isDecided(result) ? `✓ ${say("decided")}` : result.code ? percent(result.confidence) : say("notFound");
  return el(`span.pill.${tone(result)}`, {}, text);
}

export const modifierWords = (result) => result.modifiers.map((name) => translated("modifiers", name));
export const modifierPills = (result) => modifierWords(result).map((words) => el("span.pill.modifier", {}, words));

/** Sentences that say why the result has its code. */
export function reasons(result) {
  if (isDecided(result)) return [say(result.code ? "whyDecided" : "whyDecidedNone")];
  if (!result.code) return [say("whyNone")];
  const assumed = result.assumed.map((words) => translated("assumptions", words));
  return [
    result.matched && say("whyMatched", translated("stages", result.stage), result.matched),
    assumed.length && say("whyAssumed", assumed),
  ].filter(Boolean);
}
