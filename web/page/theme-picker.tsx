import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { preference } from "./base/preference.js";
import { words } from "./wording.js";

const themes = ["auto", "light", "dark"] as const;
const theme = preference("theme", themes, "auto");

effect(() => void (document.documentElement.dataset.theme = theme.value));

export function ThemePicker(): JSX.Element {
  return (
    <select
      class="control"
      aria-label={words.theme}
      value={theme}
      onChange={({ currentTarget }) => (theme.value = themes[currentTarget.selectedIndex] ?? "auto")}
    >
      {themes.map((name) => (
        <option value={name}>{words.themes[name]}</option>
      ))}
    </select>
  );
}
