// Small helpers for building the page. Strings always become text.

type Tags = HTMLElementTagNameMap;

export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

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
