// Gives each method of a class its TypeScript signature, its row for web/api/objects.ts, and the C++ that calls it.
import { takeType } from "./declarations.mjs";
import { methodsOf } from "./members.mjs";
import { comment, lastPart } from "./views.mjs";

/**
 * @import { Declaration, Declarations, Type } from "./declarations.mjs"
 * @import { Parameter } from "./members.mjs"
 * @import { Views } from "./views.mjs"
 */

/** These types have their own preparers in web/api/arguments.ts, and are plain strings to a caller. */
const texts = /^(Text|Source|SavedText)$/;

export class Methods {
  /** @type {Record<string, object[]>} */
  rows = {};
  /** @type {string[]} The C++ of each method, by its number. */
  calls = [];
  /** @type {string[]} The C++ for each parameter's limit, by its number. */
  limits = [];
  #declarations;
  #views;

  /**
   * @param {Declarations} declarations
   * @param {Views} views
   */
  constructor(declarations, views) {
    this.#declarations = declarations;
    this.#views = views;
  }

  /**
   * @param {Declaration} owner
   * @returns {string} Its TypeScript interface.
   */
  add(owner) {
    const className = lastPart(owner.name);
    const methods = methodsOf(owner);
    const signatures = methods.map(({ name, doc, isStatic, returns, parameters }) => {
      const result = this.#views.typeOf(returns, owner.name);
      const given = parameters.map((parameter) => this.#parameterOf(parameter));
      const call = `${isStatic ? `${className}::` : "self."}${name}(${parameters.map((each) => `${each.name}Given`).join(", ")})`;
      const lines = [
        ...(isStatic ? [] : [`auto& self = in.object<${className}>();`]),
        ...given.map(({ code }) => code),
        returns.name === "void" ? `${call};` : `reply(out, ${call});`,
      ];
      const isProperty = returns.name === "Property";
      (this.rows[className] ??= []).push({
        name,
        number: this.calls.push(lines.join("\n")) - 1,
        isStatic,
        isProperty,
        isStable: returns.name === "Stable",
        returns: /^\w+$/.test(result) ? result : "",
        parameters: given.map(({ row }) => row),
      });
      const list = given.map(({ signature }) => signature).join(", ");
      return `${comment(doc)}${isProperty ? `readonly ${name}` : `${name}(${list})`}: ${result};\n`;
    });
    if (methods.some(({ isStatic }) => !isStatic)) signatures.push("dispose(): void;\n");
    return `${comment(owner.doc)}export interface ${className} {\n${signatures.join("")}}\n`;
  }

  /**
   * @param {Type} type
   * @returns {{ preparer: string, typeScript: string, isObject?: boolean }}
   */
  #crossingOf(type) {
    const [first = type] = type.args;
    if (type.name === "std::optional") return this.#crossingOf(first);
    if (texts.test(type.name)) return { preparer: type.name, typeScript: "string" };
    const declared = this.#declarations.find(type.name, "bridge");
    if (declared?.scope === "bridge" && declared.kind === "alias")
      return this.#crossingOf(takeType([...(declared.members[0]?.tokens ?? [])]));
    if (declared?.scope === "bridge")
      return { preparer: type.name, typeScript: type.name, isObject: declared.kind === "class" };
    const typeScript = this.#views.typeOf(type, "bridge");
    return { preparer: declared?.kind === "enum" ? "string" : typeScript, typeScript };
  }

  /** @param {Parameter} parameter */
  #parameterOf({ name, type, spelt, fallback }) {
    const { preparer, typeScript, isObject } = this.#crossingOf(type);
    const plain = spelt.replace(/^const | [&*]$/g, "");
    const taken = plain.replace(/^std::optional < (.*) >$/, "$1");
    const value = isObject ? `${spelt.endsWith("*") ? "&" : ""}in.object<${plain}>()` : `take<${taken}>(in)`;
    const absent = fallback?.startsWith("{") ? `${plain}${fallback}` : fallback;
    return {
      signature: `${name}${fallback ? "?" : ""}: ${typeScript}`,
      code: `${spelt} ${name}Given = ${fallback ? `!in.given() ? ${absent} : ` : ""}${value};`,
      row: { name, type: preparer, optional: Boolean(fallback), number: this.limits.push(`limitOf<${taken}>()`) - 1 },
    };
  }
}
