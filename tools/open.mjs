import { spawn } from "node:child_process";
import { join } from "node:path";
import { onPath, root } from "./process.mjs";

const page = join(root, "dist/index.html");
console.log(`\nReady. Open this file in Chrome or Edge:\n${page}`);

const opener = onPath(process.platform === "darwin" ? "open" : "xdg-open");
const hasDesktop = process.platform === "darwin" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
if (opener && hasDesktop) spawn(opener, [page], { detached: true, stdio: "ignore" }).unref();
