import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Command, exitCodes } from "../base/call.js";

function opener(): string | undefined {
  if (process.platform === "darwin") return "open";
  if (process.platform === "win32") return "explorer";
  return process.env.DISPLAY || process.env.WAYLAND_DISPLAY ? "xdg-open" : undefined;
}

export const open: Command = {
  options: [],
  operands: { least: 0, most: 0 },
  run({ words, out, err }) {
    const page = fileURLToPath(new URL("index.html", import.meta.url));
    err.line(words.openThisFile);
    out.line(page);
    const program = opener();
    if (program) {
      // If the opening program is missing, the user still has the printed path.
      spawn(program, [page], { detached: true, stdio: "ignore" })
        .on("error", () => {})
        .unref();
    }
    return exitCodes.fine;
  },
};
