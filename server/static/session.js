// What the views share: requests and their failures, the status line, and decisions with their undo.
import { $ } from "./dom.js";
import { send } from "./http.js";
import { say } from "./words.js";

/** For each language, the name of its code system. */
export const languages = {};
/** Fires "change", with the term, its language and its new result, once a decision is saved or undone. */
export const decisions = new EventTarget();

const undoable = [];
let lastInLine = Promise.resolve();
let waiting = 0;

export async function request(path, body) {
  const response = await send(path, body).catch(() => {
    throw new Error(say("serverDown"));
  });
  if (response.ok) return response;
  if (response.status === 401) $("#token").hidden = false;
  const known = { 401: "tokenAsk", 413: "tooLarge" }[response.status];
  throw new Error(known ? say(known) : (await response.json()).detail);
}

export const ask = async (path, body) => (await request(path, body)).json();

export function showProblem(message) {
  $("#problem span").textContent = message ?? "";
  $("#problem").hidden = !message;
}

export function showStatus(message) {
  $("#status").textContent = message;
  $("#undo").hidden = !undoable.length;
}

/** Runs tasks in the order asked, so that an undo or a download never overtakes a decision. */
export function inTurn(failure, task) {
  if (!waiting++) showProblem(null);
  lastInLine = lastInLine
    .then(task)
    .catch((error) => showProblem(`${failure} ${error.message}`))
    .finally(() => waiting--);
  return lastInLine;
}

/** Like inTurn, for work that the user waits for. */
export function slowly(failure, task) {
  return inTurn(failure, async () => {
    document.body.classList.add("busy");
    showStatus(say("working"));
    try {
      await task();
    } finally {
      document.body.classList.remove("busy");
      showStatus("");
    }
  });
}

export const isSaving = () => waiting > 0;

export async function loadLanguages() {
  Object.assign(languages, await ask("review/languages"));
}

/** Save a term's code, or null for "no code". */
export function decide(item, code) {
  const { term, lang } = item;
  return inTurn(say("notSaved", term), async () => {
    const answer = await ask("review/decide", { term, lang, code });
    undoable.push({ term, lang, entry: answer.previous });
    showStatus(say("savedAs", term, answer.result.code ?? say("noCode"), answer.file));
    announce(answer, false);
  });
}

export function forget(term, lang) {
  return inTurn(say("notSaved", term), async () => {
    const answer = await ask("review/restore", { term, lang, entry: null });
    undoable.push({ term, lang, entry: answer.previous });
    showStatus(say("removed", term));
    announce(answer, false);
  });
}

export function undo() {
  return inTurn(say("notUndone"), async () => {
    if (!undoable.length) return;
    const answer = await ask("review/restore", undoable.at(-1));
    showStatus(say("undone", undoable.pop().term));
    announce(answer, true);
  });
}

function announce({ key, result }, undone) {
  decisions.dispatchEvent(new CustomEvent("change", { detail: { key, result, undone } }));
}
