import palette from "../common/palette.css";
import { element } from "./element.ts";
import player from "./player.css";

const styles = element("style", {}, palette, player);

/** Adding them again changes nothing. */
export function addStyles(): void {
  document.head.append(styles);
}
