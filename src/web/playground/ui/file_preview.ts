// What is shown in place of text for a picture or a model: the file, and how to use it.

import { renderRon } from "../editor/markdown.ts";
import { MOST_TEXT_BYTES, sizeInWords } from "../project/limits.ts";
import { ending, fileName, folderOf, withoutEnding } from "../project/paths.ts";
import { isText } from "../project/text_file.ts";
import { element } from "./dom.ts";

const PICTURE_SIDE_PIXELS = 160;

/** `level` is the file that the examples are to be typed in, since a path is relative to it. */
export function filePreview(path: string, bytes: Uint8Array, level: string): Node[] {
  const name = JSON.stringify(withoutEnding(fileName(path)));
  const source = JSON.stringify(relativePath(folderOf(level), path));
  const size = element("p", { className: "faint" }, sizeInWords(bytes.length));
  const example = (text: string, code: string) => [element("p", {}, text), renderRon(code)];
  const place = `place: [(thing: ${name}, x: 4.5, y: 4.5)],`;
  switch (ending(path)) {
    case "png":
      return [
        picture(bytes, size),
        size,
        ...example(
          "To cover a wall with it, give it a name in your level, and use that name in the legend:",
          `textures: { ${name}: Png(${source}) },\nlegend: { 'W': (wall: ${name}) },`,
        ),
        ...example(
          "Or stand it in the street:",
          `sprites: { ${name}: Png(${source}) },\nthings: { ${name}: (sprite: ${name}) },\n${place}`,
        ),
        element("p", { className: "faint" }, "16 pixels span a cell. Picture(png: …, texels: 64) fits 64 to one."),
      ];
    case "vox":
      return [
        size,
        ...example(
          "To stand this model in your level:",
          `things: { ${name}: (model: ${source}, solid: true) },\n${place}`,
        ),
        element("p", {}, "Play shows it on the turntable. Convert makes a RON copy, which F8 can sculpt."),
      ];
    default: {
      const reason = isText(path) ? `Text of over ${sizeInWords(MOST_TEXT_BYTES)}` : "This kind of file";
      return [size, element("p", {}, `${reason} cannot be edited here. It is kept with the project.`)];
    }
  }
}

function picture(bytes: Uint8Array, caption: HTMLElement): HTMLImageElement {
  const src = URL.createObjectURL(new Blob([bytes.slice()], { type: "image/png" }));
  const image = element("img", { src, alt: "" });
  image.onload = image.onerror = () => {
    URL.revokeObjectURL(src);
    const { naturalWidth: width, naturalHeight: height } = image;
    caption.prepend(width > 0 ? `${width}×${height} pixels, ` : "Not a PNG that can be read, ");
    image.width = width * Math.max(1, Math.floor(PICTURE_SIDE_PIXELS / Math.max(width, height, 1)));
  };
  return image;
}

function relativePath(folder: string, path: string): string {
  return path.startsWith(folder)
    ? path.slice(folder.length)
    : `../${relativePath(folderOf(folder.slice(0, -1)), path)}`;
}
