// Follows C++ types, and gives each its TypeScript type and its JSON writer. engine/views/vocabulary.h explains the
// aliases that it knows.
import { takeType } from "./declarations.mjs";
import { fieldsOf } from "./members.mjs";

/** @import { Declaration, Declarations, Type } from "./declarations.mjs" */

/** @type {Record<string, (words: string[]) => string>} */
const spellings = {
  kebab: (words) => words.join("-").toLowerCase(),
  SnakeCase: (words) => words.join("_").toLowerCase(),
  CamelCase: (words) => words.join("").replace(/^./, (first) => first.toLowerCase()),
};

/** @type {[RegExp, string][]} */
const plainTypes = [
  [/^(double|int|std::(u?int\d+|size|ptrdiff)_t)$/, "number"],
  [/^(std::string|std::string_view|Phrase|Wording)$/, "string"],
  [/^bool$/, "boolean"],
  [/^std::true_type$/, "true"],
  [/^void$/, "void"],
];

/** @param {string} name */
export const lastPart = (name) => name.replace(/.*::/, "");

/** @param {string} doc */
export const comment = (doc) =>
  doc && (doc.includes("\n") ? `/**\n * ${doc.replaceAll("\n", "\n * ")}\n */\n` : `/** ${doc} */\n`);

/** @param {string} type */
const grouped = (type) => (/^[\w"]+(\[\])*$/.test(type) ? type : `(${type})`);

export class Views {
  /** @type {Map<string, string>} TypeScript declarations, by name, in the order in which they were reached. */
  named = new Map();
  /** @type {Map<string, string>} The bodies of C++ functions, by signature. */
  writers = new Map();
  /** @type {Set<Declaration>} The classes whose objects JavaScript holds. */
  classes = new Set();
  #declarations;
  /** @type {Map<string, string>} What the `view` namespace calls a type from elsewhere. */
  #aliases = new Map();
  /** @type {Map<string, Type>} */
  #conversions = new Map();

  /** @param {Declarations} declarations */
  constructor(declarations) {
    this.#declarations = declarations;
    for (const { kind, name, scope, members } of declarations.types.values()) {
      if (kind !== "alias" || scope !== "view") continue;
      const type = takeType([...(members[0]?.tokens ?? [])]);
      const target = declarations.find((type.name in spellings ? type.args[0] : type)?.name ?? "", scope);
      if (target) this.#aliases.set(target.name, name);
    }
    for (const { tokens, scope } of declarations.functions) {
      if (!tokens.some(({ text }) => text === "crossesAs")) continue;
      const rest = [...tokens];
      const result = takeType(rest);
      this.#conversions.set(declarations.find(takeType(rest.slice(2)).name, scope)?.name ?? "", result);
    }
  }

  /**
   * @param {Type} type
   * @param {string} scope
   * @param {string} [spelling] For an enum.
   * @returns {string} Its TypeScript type.
   */
  typeOf({ name, args, literal }, scope, spelling = "kebab") {
    if (literal) return literal;
    const plain = plainTypes.find(([pattern]) => pattern.test(name));
    if (plain) return plain[1];
    if (args.length > 0) return this.#templateOf(lastPart(name), args, scope);

    const declared = this.#declarations.find(name, scope);
    if (!declared) throw new Error(`${scope} uses ${name}, which no header declares.`);
    const alias = this.#declarations.types.get(this.#aliases.get(declared.name) ?? "");
    if (alias && scope !== `${alias.name}::`) return this.#declaredOf(alias, spelling);
    return this.#declaredOf(declared, spelling);
  }

  /**
   * @param {string} template
   * @param {Type[]} args
   * @param {string} scope
   * @returns {string}
   */
  #templateOf(template, args, scope) {
    const [first = { name: "", args: [] }] = args;
    if (template in spellings) return this.typeOf(first, scope, template);
    if (template === "variant") return args.map((option) => this.typeOf(option, scope)).join(" | ");
    const inner = this.typeOf(first, scope);
    if (template === "vector") return `${grouped(inner)}[]`;
    if (template === "NonEmpty") return `[${inner}, ...${inner}[]]`;
    if (template === "Record") return `Record<string, ${inner}>`;
    if (template === "optional") return `${inner} | null`;
    if (/^(Json|Spread|Omitted|Result|Owned|Property|Stable)$/.test(template)) return inner;
    throw new Error(`${scope} uses ${template}<…>, which cannot cross to JavaScript.`);
  }

  /**
   * @param {Declaration} declared
   * @param {string} spelling
   * @returns {string}
   */
  #declaredOf(declared, spelling) {
    const name = lastPart(declared.name);
    const conversion = this.#conversions.get(declared.name);
    if (conversion) {
      this.writers.set(`write(Output& out, const ${declared.name}& value)`, "write(out, view::crossesAs(value));");
      return this.typeOf(conversion, "view");
    }
    if (declared.kind === "class") {
      this.classes.add(declared);
      return name;
    }
    if (declared.scope !== "view") return this.#bodyOf(declared, spelling);
    if (!this.named.has(name)) {
      // A type may hold itself.
      this.named.set(name, "");
      const body = this.#bodyOf(declared, spelling);
      const [, bases, own] = /^((?:\w+ & )*)(\{[^]*\})$/.exec(body) ?? [];
      const parents = bases ? ` extends ${bases.split(" & ").slice(0, -1).join(", ")}` : "";
      const isUnion = bases?.split(" & ").some((base) => this.named.get(base)?.includes("export type"));
      const text = own && !isUnion ? `interface ${name}${parents} ${own}` : `type ${name} = ${body};`;
      this.named.set(name, `${comment(this.#docOf(declared))}export ${text}\n`);
    }
    return name;
  }

  /**
   * An alias without a comment has that of its target.
   * @param {Declaration} declared
   */
  #docOf({ name, doc }) {
    const [target = ""] = [...this.#aliases].find(([, alias]) => alias === name) ?? [];
    return doc || (this.#declarations.types.get(target)?.doc ?? "");
  }

  /**
   * @param {Declaration} declared
   * @param {string} spelling
   * @returns {string}
   */
  #bodyOf(declared, spelling) {
    const { kind, name, members } = declared;
    // The scope tells typeOf that it is inside this alias, and must not come back to it.
    if (kind === "alias") return this.typeOf(takeType([...(members[0]?.tokens ?? [])]), `${name}::`, spelling);
    if (kind === "struct") return this.#structOf(declared);
    const words = members.map(({ tokens: [{ text } = { text: "" }] }) => [
      text,
      spellings[spelling]?.(text.split(/(?=[A-Z])/)),
    ]);
    const cases = words.map(([enumerator, word]) => `case ${name}::${enumerator}: out.value("${word}"); break;`);
    this.writers.set(`write(Output& out, ${name} value)`, `switch (value) {\n${cases.join("\n")}\n}`);
    return words.map(([, word]) => `"${word}"`).join(" | ");
  }

  /**
   * @param {Declaration} struct
   * @returns {string}
   */
  #structOf(struct) {
    const fields = fieldsOf(struct);
    const stored = fields.filter(({ constant }) => !constant);
    // The compiler refuses this binding unless it names every field.
    const lines =
      stored.length > 0 ? [`const auto& [${stored.map(({ name }) => `${name}Field`).join(", ")}] = value;`] : [];
    const [bases, unions, own] = /** @type {[string[], string[], string[]]} */ ([[], [], []]);
    for (const { name, type, doc, constant } of fields) {
      const [key, wrapper] = [name.replace(/_$/, ""), lastPart(type.name)];
      const value = constant ? `value.${name}` : `${name}Field`;
      const typeScript = constant ?? this.typeOf(type, struct.name);
      if (wrapper === "Spread" && type.args[0]?.name === "std::variant") {
        unions.push(`(${typeScript})`);
        lines.push(`std::visit([&](const auto& option) { writeFields(out, option); }, ${value});`);
      } else if (wrapper === "Spread") {
        bases.push(typeScript);
        lines.push(`writeFields(out, ${value});`);
      } else {
        own.push(`${comment(doc)}${key}${wrapper === "Omitted" ? "?" : ""}: ${typeScript};\n`);
        lines.push(`${wrapper === "Omitted" ? `if (${value}) ` : ""}{ out.key("${key}"); write(out, ${value}); }`);
      }
    }
    this.writers.set(`writeFields(Output& out, const ${struct.name}& value)`, lines.join("\n"));
    this.writers.set(
      `write(Output& out, const ${struct.name}& value)`,
      "out.beginObject();\nwriteFields(out, value);\nout.endObject();",
    );
    return [...bases, ...(own.length > 0 ? [`{\n${own.join("")}}`] : []), ...unions].join(" & ");
  }
}
