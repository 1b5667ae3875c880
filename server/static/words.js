// The page's own language, which is independent of the language of the terms.
import { all } from "./dom.js";
import en from "./words.en.js";
import ja from "./words.ja.js";

const WORDS = { en, ja };

let language = localStorage.getItem("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en");

export function say(name, ...values) {
  const words = WORDS[language][name];
  return values.length ? words(...values) : words;
}

/** A name that comes from the server, in the page's language. One that a plugin added is shown as it is. */
export const translated = (table, name) => WORDS[language][table][name] ?? name;

export function translatePage() {
  document.documentElement.lang = language;
  document.getElementById("language").textContent = language === "ja" ? "English" : "日本語";
  for (const element of all("[data-say]")) element.textContent = say(element.dataset.say);
  for (const element of all("[data-label]")) element.placeholder = element.ariaLabel = say(element.dataset.label);
}

export function switchLanguage() {
  language = language === "ja" ? "en" : "ja";
  localStorage.setItem("language", language);
  translatePage();
}
