// The page's frame: its views, its language and the keyboard.
import { $, all } from "./dom.js";
import { keepToken, takeTokenFromAddress } from "./http.js";
import * as note from "./note.js";
import * as saved from "./saved.js";
import { inTurn, isSaving, loadLanguages, showProblem, showStatus, undo } from "./session.js";
import * as sheet from "./sheet.js";
import { say, switchLanguage, translatePage } from "./words.js";

const VIEWS = { sheet, note, saved };
const STEPS = { arrowdown: 1, j: 1, arrowup: -1, k: -1, pagedown: 10, pageup: -10 };

let current;

function show(name) {
  current = name;
  for (const button of all("[data-view]")) {
    button.ariaCurrent = String(button.dataset.view === name);
    $(`#${button.dataset.view}`).hidden = button.dataset.view !== name;
  }
  VIEWS[name].draw();
  VIEWS[name].list?.element.focus();
}

function actionFor(event) {
  const key = event.key.toLowerCase();
  const { card, list } = VIEWS[current];
  if (event.altKey || event.target.matches("input, select, textarea")) return null;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.repeat && undo;
  if (list?.items.length && STEPS[key]) return () => list.move(STEPS[key]);
  if (event.repeat) return null; // a held key must not decide terms that nobody has read
  if (key === "u") return undo;
  if (!card) return null;
  if (key === "enter" && !event.target.matches("button, a")) return () => card.accept();
  if (/^[1-9]$/.test(key)) return () => card.pick(Number(key));
  return { n: () => card.choose(null), "/": () => card.startSearch() }[key];
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  show("sheet");
  sheet.open(file);
});
addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());

for (const button of all("[data-view]")) button.onclick = () => show(button.dataset.view);
$("#undo").onclick = () => undo().then(() => VIEWS[current].list?.element.focus());
$("#problem button").onclick = () => showProblem(null);
$("#language").onclick = () => {
  switchLanguage();
  showStatus("");
  show(current);
};
$("#token").onsubmit = (event) => {
  event.preventDefault();
  keepToken($("#token input").value);
  $("#token").hidden = true;
  inTurn(say("notConnected"), loadLanguages);
};

takeTokenFromAddress();
translatePage();
inTurn(say("notConnected"), loadLanguages);
show("sheet");
