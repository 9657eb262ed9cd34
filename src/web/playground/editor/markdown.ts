// Draws the little Markdown that the language server writes. It quotes the author's text, so none of it is HTML.

import { highlightCode } from "@lezer/highlight";
import { element } from "../ui/dom.ts";
import { ron, ronClasses } from "./ron_language.ts";

export function renderMarkdown(markdown: string): HTMLElement {
  const blocks = markdown.split(/^```ron\n(.*)\n```$/ms).flatMap((part, index) => {
    if (index % 2 === 1) return [renderRon(part)];
    const paragraphs = part.split("\n\n").filter((paragraph) => paragraph.trim());
    return paragraphs.map((paragraph) => element("p", {}, ...withCodeSpans(paragraph.trim())));
  });
  return element("div", { className: "explanation" }, ...blocks);
}

/** Sets what is between backticks as code. */
export function withCodeSpans(text: string): (Node | string)[] {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

export function plainText(text: string): string {
  return text.replaceAll("`", "");
}

export function renderRon(code: string): HTMLElement {
  const block = element("pre");
  const put = (text: string, className: string) => block.append(element("span", { className }, text));
  highlightCode(code, ron.parser.parse(code), ronClasses, put, () => block.append("\n"));
  return block;
}
