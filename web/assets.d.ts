// The build inlines these: styles into the page's one sheet, art as text.
declare module "*.css";
declare module "*.svg" {
  const text: string;
  export default text;
}

/** Any file's exact text. */
declare module "*?text" {
  const text: string;
  export default text;
}

/** The files of web/polish/ as the text of one JSON object. */
declare module "#polish" {
  const text: string;
  export default text;
}

/** The compiled C++, gzipped, in Base64. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}
