// A list of terms that draws only the rows in view, so that its length does not matter.
import { el, fill } from "./dom.js";
import { isDecided, modifierPills, verdictPill } from "./labels.js";
import { say } from "./words.js";

const ROW_HEIGHT = 56;

export class TermList {
  items = [];
  position = -1;

  constructor(element, onSelect) {
    this.element = element;
    this.onSelect = onSelect;
    this.rows = element.appendChild(el("div"));
    element.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(element);
  }

  get selected() {
    return this.items[this.position];
  }

  show(items, position) {
    this.items = items;
    this.rows.style.height = `${items.length * ROW_HEIGHT}px`;
    this.select(position);
  }

  /** A position of -1 selects nothing. */
  select(position) {
    this.position = Math.min(position, this.items.length - 1);
    if (this.selected) {
      const top = this.position * ROW_HEIGHT;
      const lowest = top + 2 * ROW_HEIGHT - this.element.clientHeight;
      this.element.scrollTop = Math.min(Math.max(this.element.scrollTop, lowest), top - ROW_HEIGHT);
    }
    this.draw();
    this.onSelect(this.selected);
  }

  move(step) {
    this.select(Math.max(0, this.position + step));
  }

  draw() {
    const first = Math.floor(this.element.scrollTop / ROW_HEIGHT);
    const visible = this.items.slice(first, first + Math.ceil(this.element.clientHeight / ROW_HEIGHT) + 2);
    this.rows.style.paddingTop = `${first * ROW_HEIGHT}px`;
    fill(this.rows, visible.map((item, offset) => this.row(item, first + offset)));
    this.element.setAttribute("aria-activedescendant", `${this.element.id}-${this.position}`);
  }

  row(item, position) {
    const { result } = item;
    const absent = say(isDecided(result) ? "noCode" : "noSuggestion");
    const row = el(
      "div.row",
      {
        id: `${this.element.id}-${position}`,
        role: "option",
        ariaSelected: String(position === this.position),
        onclick: () => this.select(position),
      },
      el(
        "span.what",
        { lang: item.lang },
        el("b", {}, item.term),
        el("span.faint", {}, result.code ? [el("code", {}, result.code), result.title] : absent),
      ),
      el("span.faint", {}, item.rows ? item.rows > 1 && say("rows", item.rows) : modifierPills(result)),
      verdictPill(item),
    );
    row.style.height = `${ROW_HEIGHT}px`;
    return row;
  }
}
