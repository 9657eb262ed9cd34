// Works round winit 0.29, which gives Bevy the canvas and its events.

/** winit throws this to leave `run` without unwinding the game. */
export function isEventLoopStart(error: unknown): boolean {
  return String(error).includes("Using exceptions for control flow");
}

/**
 * When the pixel ratio and the canvas's size change together, as on zooming, Bevy asks for the old size back, and
 * winit panics. The game counts in device pixels and needs only the new size, so winit's query is made a constant one.
 */
export function hidePixelRatioChanges(): void {
  const match = window.matchMedia.bind(window);
  window.matchMedia = (query) => match(query.includes("-webkit-device-pixel-ratio") ? "all" : query);
}
