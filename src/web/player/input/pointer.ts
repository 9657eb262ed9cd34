// Keeps the mouse and fingers from scrolling, zooming or selecting the page, and follows pointer lock.

import { releaseInput } from "./keyboard.ts";

export function sharePointer(canvas: HTMLCanvasElement): void {
  const stage = canvas.parentElement ?? canvas;
  const prevent = (event: Event) => event.preventDefault();

  // A press anywhere gives the game the keyboard, which the press's own default would take away again.
  stage.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  stage.addEventListener("mousedown", prevent);
  stage.addEventListener("contextmenu", prevent);

  // Beside the picture, Ctrl and the wheel still zoom the page.
  const onWheel = (event: WheelEvent) => {
    if (event.target === canvas || !event.ctrlKey) event.preventDefault();
  };
  stage.addEventListener("wheel", onWheel, { passive: false });

  // Safari zooms and magnifies in spite of `touch-action`. What is to be clicked needs its touch's default.
  const onTouch = (event: TouchEvent) => {
    const isClickable = event.target instanceof Element && event.target.closest("button, #notice");
    if (event.cancelable && !isClickable) event.preventDefault();
  };
  stage.addEventListener("touchstart", onTouch, { passive: false });
  stage.addEventListener("gesturestart", prevent);

  // The browser keeps the Esc that ends pointer lock, and winit reports neither that nor a refusal.
  document.addEventListener("pointerlockchange", () => {
    if (document.pointerLockElement !== canvas) releaseInput(canvas);
  });
  document.addEventListener("pointerlockerror", () => releaseInput(canvas));
  catchLockRefusals(canvas);
}

/** winit drops the promise that a refusal rejects, and an iPhone lacks both functions. Either would be an error. */
function catchLockRefusals(canvas: HTMLCanvasElement): void {
  const request = (canvas as Partial<HTMLCanvasElement>).requestPointerLock?.bind(canvas);
  const lock = async () => {
    if (!request) throw new Error("This browser has no pointer lock.");
    await request();
  };
  canvas.requestPointerLock = () => lock().catch(() => releaseInput(canvas));
  if (!request) document.exitPointerLock = () => undefined;
}
