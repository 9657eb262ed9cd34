// Small helpers for building the page. Strings always become text.

import { element } from "../../player/element.ts";

export { element };

export function button(label: string, onclick: () => void, properties: Partial<HTMLButtonElement> = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

/** A large button, with a line that says what it gives. */
export function card(title: string, description: string, onclick: () => void): HTMLButtonElement {
  const parts = [element("strong", {}, title), " ", element("span", {}, description)];
  return element("button", { type: "button", className: "card", onclick }, ...parts);
}

/** An element of index.html. */
export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}
