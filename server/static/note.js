// The text view: paste a note, see its mentions, and correct them.
import { Card } from "./card.js";
import { $, all, el, fill } from "./dom.js";
import { modifierPills, modifierWords, tone, verdictPill } from "./labels.js";
import { TermList } from "./list.js";
import { ask, decide, decisions, inTurn, slowly } from "./session.js";
import { say, translated } from "./words.js";

let tagged;

export const card = new Card($("#note-card"), (item, code) => {
  list.element.focus();
  decide(item, code);
});
export const list = new TermList($("#mentions"), (item) => {
  all("#marked mark").forEach((mark, position) => mark.classList.toggle("current", position === list.position));
  $("#marked mark.current")?.scrollIntoView({ block: "nearest" });
  if (item) card.show(item);
  else card.showMessage(el("p.faint", {}, say(tagged ? "noMentions" : "noteHint")));
});

/** The text is tagged afresh, since a decision may have been made in another view. */
export function draw() {
  if (tagged) inTurn(say("notTagged"), () => tag(tagged.text));
  else list.select(-1);
}

function drawMentions() {
  const characters = [...tagged.text]; // offsets count code points, while JavaScript counts UTF-16 units
  const slice = (start, end) => characters.slice(start, end).join("");
  const mentions = tagged.mentions.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const pieces = [];
  let drawnTo = 0;
  for (const [position, mention] of mentions.entries()) {
    const start = Math.max(mention.start, drawnTo); // "breast and ovarian cancer" holds two mentions
    const mark = el(`mark.${tone(mention)}`, { onclick: () => list.select(position) }, slice(start, mention.end));
    mark.dataset.modifiers = mention.modifiers.join(" ");
    mark.dataset.note = [mention.code, ...modifierWords(mention)].filter(Boolean).join(" · ");
    pieces.push(slice(drawnTo, start), mark);
    drawnTo = Math.max(drawnTo, mention.end);
  }
  fill($("#marked"), pieces, slice(drawnTo));
  fill($("#main-code"), tagged.code && mainCode(tagged));
  $("#note-result").hidden = false;
  const items = mentions.map((result) => ({ term: result.text, lang: tagged.lang, result }));
  list.show(items, Math.max(0, list.position));
}

function mainCode(result) {
  return [
    el("span.faint", {}, say("mainCode")),
    el("b", {}, `${result.code} ${result.title ?? ""}`),
    modifierPills(result),
    verdictPill({ result }),
    result.reason && el("span.faint", {}, translated("doubts", result.reason)),
  ];
}

async function tag(text) {
  const [result] = await ask("tag", { texts: [text] });
  if (result.error) throw new Error(result.error);
  tagged = result;
  drawMentions();
}

$("#note-form").onsubmit = async (event) => {
  event.preventDefault();
  list.position = 0;
  await slowly(say("notTagged"), () => tag($("#note-form textarea").value));
  list.element.focus();
};
$("#note-form textarea").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("#note-form").requestSubmit();
};
$("#marked").onmouseup = () => {
  const term = getSelection().toString().trim();
  if (!term) return;
  inTurn(say("notTagged"), async () => {
    const [result] = await ask("code", { texts: [term], lang: tagged.lang });
    list.select(-1);
    card.show({ term, lang: tagged.lang, result });
  });
};

decisions.addEventListener("change", () => $("#note").hidden || draw());
