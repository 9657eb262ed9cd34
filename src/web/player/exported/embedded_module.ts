// Compiles the module that follows this script in the page, piece by piece as the page arrives.
// It is compressed with xz, and each piece is a <script class="module"> of dense text.

import { XzReadableStream } from "xz-decompress";
import { decodeDenseText } from "./dense_text.ts";
import { nextTask } from "./progress.ts";

/** The number of pieces, which the build supplies. */
declare const MODULE_PIECES: number;

/** The page's data is cut short, or does not decompress. */
export class DamagedPage extends Error {}

export async function compileEmbeddedModule(onProgress: (share: number) => void): Promise<WebAssembly.Module> {
  let read = 0;
  const compressed = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const piece = await nextPiece();
      controller.enqueue(decodeDenseText(piece.textContent));
      piece.remove();
      onProgress(++read / MODULE_PIECES);
      if (read === MODULE_PIECES) controller.close();
      await nextTask();
    },
  });
  const bytes = await readAll(new XzReadableStream(compressed)).catch((error: unknown) => {
    throw new DamagedPage(error instanceof Error ? error.message : String(error));
  });
  return WebAssembly.compile(bytes);
}

async function readAll(stream: ReadableStream<Uint8Array>): Promise<ArrayBuffer> {
  const reader = stream.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value.slice());
  return new Blob(parts).arrayBuffer();
}

async function nextPiece(): Promise<Element> {
  for (;;) {
    const piece = document.querySelector("script.module");
    // The parser has finished a piece once it has put something after it.
    if (piece?.nextSibling) return piece;
    if (document.readyState !== "loading") throw new Error("The page ends before the game does.");
    await moreOfPage();
  }
}

function moreOfPage(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(arrived);
    function arrived() {
      observer.disconnect();
      document.removeEventListener("readystatechange", arrived);
      resolve();
    }
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", arrived);
  });
}
