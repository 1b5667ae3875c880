// One term, why it got its code, and the ways to decide it.
import { el, fill } from "./dom.js";
import { isDecided, modifierPills, percent, reasons, tone } from "./labels.js";
import { ask, showProblem } from "./session.js";
import { say, translated } from "./words.js";

const NUMBER_KEYS = 9;

export class Card {
  constructor(element, onDecide) {
    this.element = element;
    this.onDecide = onDecide;
  }

  showMessage(...children) {
    this.item = null;
    fill(this.element, el("div.message", {}, children));
  }

  /** item: {term, lang, result}, and from a table {rows, examples, other_codes, is_sentence}. */
  show(item) {
    const { result } = item;
    const refusal = result.error ?? (item.is_sentence && say("isSentence"));
    this.item = refusal ? null : item;
    this.suggestions = [...(result.code ? [result] : []), ...result.candidates].slice(0, NUMBER_KEYS);
    this.choices = el("div.choices");
    this.heading = el("h3");
    this.search = el("input", {
      type: "search",
      autocomplete: "off",
      placeholder: say("searchPlaceholder"),
      ariaLabel: say("keySearch"),
      oninput: () => (this.searching = this.runSearch()),
      onkeydown: (event) => this.searchKey(event),
    });
    fill(
      this.element,
      el(
        "div.tags",
        {},
        el(`span.pill.${tone(result)}`, {}, translated("tones", tone(result))),
        item.rows && el("span.faint", {}, say("inRows", item.rows)),
        modifierPills(result),
      ),
      el("h2", { lang: item.lang }, item.term),
      item.examples?.map(([before, term, after]) => el("blockquote", {}, before, el("mark", {}, term), after)),
      el("p.why", {}, reasons(result).join(" "), result.source && el("span.faint", {}, say("source", result.source))),
      result.reason && el("p.caution.review", {}, translated("doubts", result.reason)),
      result.modifiers.length && el("p.faint", {}, say("modifiersKept")),
      item.other_codes?.length && el("p.caution.review", {}, say("otherCodes", item.other_codes)),
      refusal ? el("p.caution.none", {}, refusal) : this.controls(item),
    );
    if (refusal) return;
    this.offer(this.suggestions);
    if (result.code && (item.examples?.length || "start" in result)) this.warnIfContextDecided(item);
  }

  /** "breast" in "breast and ovarian cancer" has a code that it should not be given everywhere. */
  async warnIfContextDecided({ term, lang, result }) {
    const why = this.element.querySelector(".why");
    const [alone] = await ask("code", { texts: [term], lang }).catch(() => [result]);
    const differs = ["code", "status", "stage"].some((field) => alone[field] !== result[field]);
    if (differs) why.after(el("p.caution.review", {}, say("fromContext", term)));
  }

  controls({ term }) {
    this.acceptButton = el("button.primary", { onclick: () => this.accept() }, say("accept"));
    return [
      el(
        "div.actions",
        {},
        this.acceptButton,
        el("button", { onclick: () => this.choose(null) }, say("noCode")),
        this.search,
      ),
      this.heading,
      this.choices,
      el("p.faint.saves", {}, say("saves", term)),
    ];
  }

  /** List the suggestions or, with a position to highlight, the codes that a search found. */
  offer(codes, highlighted) {
    const isSearch = highlighted !== undefined;
    this.found = isSearch ? codes : [];
    this.highlighted = highlighted;
    this.acceptButton.disabled = !this.current;
    const empty = isSearch ? "nothingFound" : "searchInstead";
    this.heading.textContent = say(codes.length ? (isSearch ? "searchResults" : "suggestions") : empty);
    const button = (choice, position) => {
      const isCurrent = choice.code === this.current;
      return el(
        isCurrent ? "button.choice.current" : "button.choice",
        { onclick: () => this.choose(choice.code), tabIndex: -1 },
        isSearch ? el("span", {}, isCurrent && el("kbd", {}, "↵")) : el("kbd", {}, String(position + 1)),
        el("code", {}, choice.code),
        el("span", {}, choice.title ?? say("noTitle")),
        el("span.faint", {}, isDecided(choice) ? "✓" : percent(choice.confidence)),
      );
    };
    fill(this.choices, codes.map(button));
    if (isSearch) this.choices.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }

  async runSearch() {
    const box = this.search;
    const query = box.value.trim();
    if (!query) return this.offer(this.suggestions);
    try {
      const found = await ask("review/search", { query, lang: this.item.lang });
      if (box === this.search && box.value.trim() === query) this.offer(found, 0);
    } catch (error) {
      this.offer([], 0);
      showProblem(error.message);
    }
  }

  async searchKey(event) {
    if (event.isComposing || event.keyCode === 229) return; // these keys belong to the Japanese input method
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") {
      this.search.value = "";
      this.search.blur();
      this.offer(this.suggestions);
    } else if (step && this.found.length) {
      event.preventDefault();
      this.offer(this.found, Math.max(0, Math.min(this.found.length - 1, this.highlighted + step)));
    } else if (event.key === "Enter" && !event.repeat) {
      const box = this.search;
      await this.searching; // or a quick Enter would pick from the results for fewer letters
      if (box === this.search && box.value.trim()) this.accept();
    }
  }

  /** The code that Enter would save. */
  get current() {
    return (this.highlighted === undefined ? this.item?.result : this.found[this.highlighted])?.code;
  }

  accept() {
    if (this.current) this.choose(this.current);
  }

  pick(number) {
    if (this.item && this.highlighted === undefined && this.suggestions[number - 1]) this.choose(this.suggestions[number - 1].code);
  }

  startSearch() {
    if (this.item) this.search.focus();
  }

  choose(code) {
    if (this.item) this.onDecide(this.item, code);
  }
}
