// Modal dialogs. The browser keeps the keyboard inside one, closes it on Escape, and gives the focus back.

import { button, element } from "./dom.ts";
import { complain, describe } from "./notices.ts";
import { pixelText } from "./pixel_text.ts";

export class Dialog {
  readonly closed: Promise<void>;
  readonly #dialog: HTMLDialogElement;
  readonly #status = element("p", { className: "dialog-status", role: "status" });
  #isBusy = false;

  /** The first control in `content` gets the focus. */
  constructor(title: string, ...content: Node[]) {
    const close = button("×", () => this.close(), { ariaLabel: "Close", className: "quiet close" });
    const heading = element("h2", {}, ...pixelText(title));
    const body = element("div", { className: "dialog-body" }, heading, ...content, this.#status, close);
    const dialog = (this.#dialog = element("dialog", { ariaLabel: title }, body));
    dialog.onmousedown = ({ target }) => {
      if (target === dialog) this.close();
    };
    this.closed = new Promise((resolve) => {
      dialog.onclose = () => {
        dialog.remove();
        resolve();
      };
    });
    document.body.append(dialog);
    dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }

  /** Does one job at a time. The dialog closes when it is done, or else shows why it failed. */
  async finishWith(work: () => Promise<void> | void): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#say("Working…", false);
    try {
      await work();
      this.close();
    } catch (error) {
      if (this.#dialog.open) this.#say(describe(error), true);
      else complain(error);
    }
    this.#isBusy = false;
  }

  #say(text: string, isError: boolean): void {
    this.#status.textContent = text;
    this.#status.classList.toggle("error", isError);
    this.#status.scrollIntoView({ block: "nearest" });
  }
}

export interface Question {
  title: string;
  label: string;
  value: string;
  verb: string;
  /** More controls, between the text and the button. */
  extras?: Node[];
}

/** If `use` throws, the visitor sees why and can try again. Resolves when the dialog has closed. */
export function askForText(question: Question, use: (answer: string) => Promise<void> | void): Promise<void> {
  const { title, label, value, verb, extras = [] } = question;
  const input = element("input", { value, required: true, spellcheck: false, autocapitalize: "off" });
  const submit = element("div", { className: "buttons" }, element("button", { className: "primary" }, verb));
  const form = element("form", {}, element("label", {}, label, input), ...extras, submit);
  const dialog = new Dialog(title, form);
  const endingStart = value.lastIndexOf(".");
  input.setSelectionRange(value.lastIndexOf("/") + 1, endingStart > 0 ? endingStart : value.length);
  form.onsubmit = (event) => {
    event.preventDefault();
    void dialog.finishWith(() => use(input.value.trim()));
  };
  return dialog.closed;
}

/** Asks before something that cannot be undone. Cancel has the focus. */
export async function confirm(title: string, text: string, verb: string): Promise<boolean> {
  let isConfirmed = false;
  const answer = (yes: boolean) => () => {
    isConfirmed = yes;
    dialog.close();
  };
  const buttons = [button("Cancel", answer(false)), button(verb, answer(true), { className: "danger" })];
  const dialog = new Dialog(title, element("p", {}, text), element("div", { className: "buttons" }, ...buttons));
  await dialog.closed;
  return isConfirmed;
}
