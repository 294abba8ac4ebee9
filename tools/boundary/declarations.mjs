// Reads the declarations in C++ headers: structs, classes, enums, aliases and functions. It only finds where each
// begins and ends. A field or a method is parsed when the boundary reaches it, and what cannot be parsed is an error.

/**
 * @typedef {{ text: string, doc: string }} Token `doc` is the `///` comment that belongs to it.
 * @typedef {{ name: string, args: Type[], literal?: string }} Type A template's text argument is a `literal`.
 * @typedef {{ tokens: Token[], doc: string, isPublic: boolean }} Member
 * @typedef {object} Declaration
 * @property {"struct" | "class" | "enum" | "alias"} kind
 * @property {string} name Qualified, without `bombowa::`.
 * @property {string} scope
 * @property {string} doc
 * @property {boolean} hasBase
 * @property {Member[]} members For an enum its enumerators, and for an alias its type.
 */

const tokenPattern =
  /^#.*|\/\/.*|\/\*[^]*?\*\/|R"\([^]*?\)"|"(?:[^"\\]|\\.)*"|\d[\w'.]*|'(?:[^'\\]|\\.)+'|\w+|::|\[\[.*?\]\]|\S/gm;

/**
 * @param {string} source
 * @returns {Token[]}
 */
function tokensOf(source) {
  /** @type {Token[]} */
  const tokens = [];
  /** @type {string[]} */
  let waiting = [];
  for (const [text] of source.matchAll(tokenPattern)) {
    const last = tokens.at(-1);
    if (text.startsWith("///<") && last) last.doc = text.slice(4).trim();
    else if (text.startsWith("///")) waiting.push(text.slice(3).trim());
    else if (!/^(#|\/[/*]|\[\[)/.test(text)) {
      tokens.push({ text, doc: waiting.join("\n") });
      waiting = [];
    }
  }
  return tokens;
}

/**
 * Cuts the tokens at each separator that no bracket encloses. With ";", a closed block ends a piece too.
 * @param {Token[]} tokens
 * @param {"," | ";"} separator
 * @returns {Token[][]}
 */
export function split(tokens, separator) {
  const [openers, closers] = separator === "," ? ["({[<", ")}]>"] : ["({[", ")}]"];
  /** @type {Token[][]} */
  const pieces = [[]];
  let depth = 0;
  tokens.forEach((token, at) => {
    if (openers.includes(token.text)) depth++;
    if (closers.includes(token.text)) depth--;
    const endsBlock = separator === ";" && token.text === "}" && !/^[;,({]$/.test(tokens[at + 1]?.text ?? "");
    if (depth > 0 || token.text !== "," || separator === ";") pieces.at(-1)?.push(token);
    if (depth === 0 && (token.text === separator || endsBlock)) pieces.push([]);
  });
  return pieces.filter((piece) => piece.length > 0);
}

/** @param {Token[]} tokens */
export const spelling = (tokens) =>
  tokens
    .map(({ text }) => text)
    .join(" ")
    .replaceAll(" :: ", "::");

/**
 * Takes a type off the front of the tokens.
 * @param {Token[]} tokens
 * @returns {Type}
 */
export function takeType(tokens) {
  const accept = (/** @type {string} */ text) => tokens[0]?.text === text && Boolean(tokens.shift());
  accept("const");
  let name = tokens.shift()?.text ?? "";
  if (name.startsWith('"')) return { name, args: [], literal: name.slice(1, -1) };
  while (accept("::")) name += `::${tokens.shift()?.text}`;
  const args = [];
  if (accept("<")) {
    do args.push(takeType(tokens));
    while (accept(","));
    if (!accept(">")) throw new Error(`The arguments of ${name} cannot be read.`);
  }
  if (!accept("&")) accept("*");
  return { name, args };
}

export class Declarations {
  /** @type {Map<string, Declaration>} */
  types = new Map();
  /** @type {{ tokens: Token[], scope: string }[]} Those outside any struct or class. */
  functions = [];

  /** @param {string} source */
  read(source) {
    this.#readScope(tokensOf(source), "", true);
  }

  /**
   * Looks a name up as C++ would, from the inside out.
   * @param {string} name
   * @param {string} scope
   * @returns {Declaration | undefined}
   */
  find(name, scope) {
    const found = this.types.get(scope ? `${scope}::${name}` : name);
    return found ?? (scope ? this.find(name, scope.slice(0, Math.max(scope.lastIndexOf("::"), 0))) : undefined);
  }

  /**
   * @param {Token[]} tokens
   * @param {string} scope
   * @param {boolean} isPublic
   * @returns {Member[]} What is not itself a type.
   */
  #readScope(tokens, scope, isPublic) {
    const members = [];
    for (const piece of split(tokens, ";")) {
      while (piece[1]?.text === ":" && /^(public|protected|private)$/.test(piece[0]?.text ?? "")) {
        isPublic = piece.splice(0, 2)[0]?.text === "public";
      }
      const doc = piece[0]?.doc || (piece.at(-1)?.doc ?? "");
      const open = piece.findIndex(({ text }) => text === "{");
      const head = spelling(open < 0 ? piece : piece.slice(0, open));
      const body = piece.slice(
        open + 1,
        piece.findLastIndex(({ text }) => text === "}"),
      );
      const [, keyword, own = "", rest = ""] =
        /^(namespace|struct|class|enum class|using) ([\w:]+)(.*)/.exec(head) ?? [];
      const name = [scope, own.replace(/^bombowa(::|$)/, "")].filter(Boolean).join("::");
      /** @type {(kind: Declaration["kind"], inner: Member[]) => void} */
      const add = (kind, inner) =>
        void this.types.set(name, { kind, name, scope, doc, hasBase: rest.includes(" :"), members: inner });

      if (keyword === "using" && rest.startsWith(" =")) add("alias", [{ tokens: piece.slice(3, -1), doc, isPublic }]);
      else if (keyword === "using" || (keyword && open < 0) || piece.length === 0) continue;
      else if (keyword === "namespace")
        this.functions.push(...this.#readScope(body, name, true).map((member) => ({ ...member, scope: name })));
      else if (keyword === "enum class")
        add(
          "enum",
          split(body, ",").map((each) => ({ tokens: each, doc: "", isPublic })),
        );
      else if (keyword === "struct" || keyword === "class")
        add(keyword, this.#readScope(body, name, keyword === "struct"));
      else members.push({ tokens: piece, doc, isPublic });
    }
    return members;
  }
}
