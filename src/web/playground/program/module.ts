// Fetches and compiles the program, once, for the game and every worker to share.

import { buildInfo, MODULE_FILE, urlOf } from "./build_info.ts";

/** `onProgress` hears the fraction that has arrived. */
export async function fetchModule(onProgress: (fraction: number) => void): Promise<WebAssembly.Module> {
  const response = await fetchBesidePage(MODULE_FILE);
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, stream) {
      onProgress((received += chunk.length) / buildInfo().moduleFileBytes);
      stream.enqueue(chunk);
    },
  });
  const module = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(module, { headers: { "Content-Type": "application/wasm" } }));
}

export async function fetchBesidePage(name: string): Promise<Response> {
  const response = await fetch(urlOf(name)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`${name} could not be fetched: ${response ? `status ${response.status}` : "is the network down?"}`);
}
