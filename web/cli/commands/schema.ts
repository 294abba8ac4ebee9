import { type Command, exitCodes } from "../base/call.js";

export const schema: Command = {
  options: [],
  operands: { least: 0, most: 0 },
  run({ api, out }) {
    out.json(api.schema());
    return exitCodes.fine;
  },
};
