import { element } from "../element.ts";
import { bitmap, svg } from "../pixel_art.ts";

const CORNERS = "###.### #.....# #.....# ....... #.....# #.....# ###.###";

export function toggleFullscreen(): void {
  // An iPhone has no fullscreen, and a frame may be denied it.
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch((error: unknown) => console.warn("Fullscreen was refused:", error));
}

export function fullscreenButton(): HTMLButtonElement {
  return element(
    "button",
    {
      id: "fullscreen",
      title: "Fullscreen (Alt+Enter)",
      ariaLabel: "Fullscreen",
      hidden: !document.fullscreenEnabled,
      onclick: toggleFullscreen,
    },
    svg("svg", { viewBox: "0 0 11 11" }, svg("path", { d: bitmap(5, 5, CORNERS), fill: "currentColor" })),
  );
}
