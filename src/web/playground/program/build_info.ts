// What build.ts tells the page.

export interface BuildInfo {
  /** Different for each build. */
  stamp: string;
  moduleFileBytes: number;
}

declare const BUILD_INFO: BuildInfo;

export function buildInfo(): BuildInfo {
  return BUILD_INFO;
}

/** The module, gzipped. Under `.wasm` some hosts would not compress it, and under `.gz` some would inflate it. */
export const MODULE_FILE = "program.bin";

/** The address of a file beside the page. The stamp stops a cache from mixing two builds. */
export function urlOf(name: string): string {
  return `${name}?${buildInfo().stamp}`;
}
