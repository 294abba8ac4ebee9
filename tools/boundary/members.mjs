// Parses the fields of a struct and the methods of a class.
import { spelling, split, takeType } from "./declarations.mjs";

/**
 * @import { Declaration, Token, Type } from "./declarations.mjs"
 * @typedef {{ name: string, type: Type, doc: string, constant?: string }} Field A static one has its `constant`.
 * @typedef {{ name: string, type: Type, spelt: string, fallback?: string }} Parameter
 * @typedef {{ name: string, doc: string, isStatic: boolean, returns: Type, parameters: Parameter[] }} Method
 */

/** @param {Token[]} tokens */
function isFunction(tokens) {
  const first = tokens.find(({ text }) => /^([(={]|operator)$/.test(text));
  return first?.text === "(" || first?.text === "operator";
}

/**
 * @param {Declaration} struct
 * @returns {Field[]}
 */
export function fieldsOf({ name, hasBase, members }) {
  if (hasBase) throw new Error(`${name} has a base, so it cannot cross. Make the base a Spread field.`);
  return members
    .filter(({ tokens }) => !isFunction(tokens))
    .flatMap(({ tokens, doc }) => {
      const isStatic = tokens[0]?.text === "static";
      const rest = tokens.slice(isStatic ? 2 : 0, -1);
      const type = takeType(rest);
      // A comment before several fields is about them all, and TypeScript shows it on the first.
      return split(rest, ",").map(([own, , value], at) => ({
        name: own?.text ?? "",
        type,
        doc: at === 0 ? doc : "",
        constant: isStatic ? value?.text : undefined,
      }));
    });
}

/**
 * @param {Token[]} tokens
 * @returns {Parameter}
 */
function parameterOf(tokens) {
  const rest = [...tokens];
  const type = takeType(rest);
  const [own, , ...fallback] = rest;
  if (!own) throw new Error(`The parameter ${spelling(tokens)} needs a name.`);
  return {
    name: own.text,
    type,
    spelt: spelling(tokens.slice(0, -rest.length)),
    fallback: spelling(fallback) || undefined,
  };
}

/**
 * @param {Declaration} owner
 * @returns {Method[]} The public ones, without constructors.
 */
export function methodsOf({ members }) {
  return members
    .filter(({ tokens, isPublic }) => isPublic && isFunction(tokens) && tokens[0]?.text !== "explicit")
    .map(({ tokens, doc }) => {
      const isStatic = tokens[0]?.text === "static";
      const rest = tokens.slice(isStatic ? 1 : 0);
      const returns = takeType(rest);
      let depth = 0;
      const close = rest.findIndex(
        ({ text }) => (depth += Number(text === "(") - Number(text === ")")) === 0 && text === ")",
      );
      return {
        name: rest[0]?.text ?? "",
        doc,
        isStatic,
        returns,
        parameters: split(rest.slice(2, close), ",").map(parameterOf),
      };
    });
}
