import { existsSync } from "node:fs";
import { onPath } from "./process.mjs";

const macApplications = ["Google Chrome", "Microsoft Edge", "Chromium"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

/** @returns {string} The browser that the tests drive. */
export function findBrowser() {
  const browser =
    process.env.BOMBOWA_BROWSER ??
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge") ??
    macApplications.find(existsSync);
  if (browser) return browser;
  throw new Error("The browser tests need Chromium, Chrome or Edge. Install one, or set BOMBOWA_BROWSER to its path.");
}
