/** The build's loader gives the font's sheet as text. */
declare module "*.txt" {
  const text: string;
  export default text;
}
