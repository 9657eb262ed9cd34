// Decides whose each key is, while the canvas has the focus: the game's or the browser's, and never both.

import { toggleFullscreen } from "./fullscreen.ts";

const MODIFIER = /^(Shift|Control|Alt|Meta)/;
/** With Ctrl or Command, these are the editor's. A layout may put a letter in another key's place. */
const EDITOR_SHORTCUT = /^(Key[ZYD]|Arrow.*)$/;
const EDITOR_LETTER = /^[zyd]$/i;
const BROWSER_KEY = /^(F1[0-2]|Browser.*|Audio.*|Media.*|PrintScreen)$/;

/** `hasAuthorTools` gives F5 and the editor's shortcuts to the game. */
export function shareKeyboard(canvas: HTMLCanvasElement, hasAuthorTools: boolean): void {
  const held = new Set<string>();
  // Shift+Tab is also Run and Map, so it leaves the canvas only while no other key is down.
  const leavesCanvas = (event: KeyboardEvent) => event.code === "Tab" && event.shiftKey && held.size === 0;
  const isEditors = ({ code, key }: KeyboardEvent) =>
    hasAuthorTools && (EDITOR_SHORTCUT.test(code) || EDITOR_LETTER.test(key));
  const isBrowsers = (event: KeyboardEvent) => {
    if (MODIFIER.test(event.code)) return false;
    if (event.altKey) return true;
    if (event.ctrlKey || event.metaKey) return !isEditors(event);
    return BROWSER_KEY.test(event.code) || (event.code === "F5" && !hasAuthorTools) || leavesCanvas(event);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey && event.key === "Enter") {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) toggleFullscreen();
    } else if (isBrowsers(event)) {
      event.stopImmediatePropagation();
    } else if (!MODIFIER.test(event.code)) {
      event.preventDefault();
      held.add(event.code);
    }
  };
  // These are added before winit's own listeners, so they can keep an event from the game.
  canvas.addEventListener("keydown", onKeyDown);
  canvas.addEventListener("keyup", (event) => {
    held.delete(event.code);
    // macOS reports no release of a key while Command is down.
    if (event.key === "Meta" && held.size > 0) releaseInput(canvas);
  });
  canvas.addEventListener("blur", () => held.clear());
}

/** Makes the game let go of every key and of the mouse, as it does when it loses the focus. */
export function releaseInput(canvas: HTMLCanvasElement): void {
  canvas.dispatchEvent(new FocusEvent("blur"));
  if (document.activeElement === canvas) canvas.dispatchEvent(new FocusEvent("focus"));
}
