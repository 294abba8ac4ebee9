import { existsSync } from "node:fs";
import { onPath } from "./process.mjs";

const macApplications = ["Google Chrome", "Microsoft Edge", "Chromium"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

export const noBrowser = "No Chromium, Chrome or Edge was found. Install one, or set BOMBOWA_BROWSER to its path.";

/** @returns {string | undefined} The browser that the tests drive. */
export function findBrowser() {
  return (
    process.env.BOMBOWA_BROWSER ??
    onPath(
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "microsoft-edge",
    ) ??
    macApplications.find(existsSync)
  );
}
