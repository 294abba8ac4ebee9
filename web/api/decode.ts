// The one place where a file's bytes become text.

/**
 * Decodes UTF-8, or UTF-16 that begins with a byte order mark. Returns `undefined` for anything else. The mark stays in
 * the text, so that a UTF-8 file can be given back exactly as it was.
 */
export function decoded(bytes: Uint8Array): string | undefined {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    // UTF-16 without its mark passes for UTF-8 with a NUL beside each letter.
    return /(?:\0[^\0]){3}/.test(text.slice(0, 32)) ? undefined : text;
  } catch {
    return undefined;
  }
}
