// Every decision on file, newest first, each of which can be taken back.
import { $, el, fill } from "./dom.js";
import { ask, decisions, forget, inTurn, languages } from "./session.js";
import { say, translated } from "./words.js";

export function draw() {
  return inTurn(say("notOpened"), async () => {
    const saved = await ask("review/decisions");
    fill($("#saved"), el("div.reading", {}, el("p", {}, say("savedIntro")), saved.map(section)));
  });
}

function section({ lang, path, entries }) {
  const row = ({ term, code, title }) =>
    el(
      "tr",
      {},
      el("td", { lang }, term),
      el("td", {}, code ? el("code", {}, code) : say("noCode")),
      el("td.faint", { lang }, title),
      el("td", {}, el("button.quiet", { onclick: () => forget(term, lang) }, say("remove"))),
    );
  return el(
    "section.panel",
    {},
    el("h2", {}, `${translated("languages", lang)}: ${languages[lang]}`),
    el("p.faint", {}, path),
    entries.length ? el("table", {}, entries.toReversed().map(row)) : el("p", {}, say("noDecisions")),
  );
}

decisions.addEventListener("change", () => $("#saved").hidden || draw());
