import type { Update } from "./messages.ts";

export type Theme = Pick<Update, "colours" | "dark" | "reducedMotion">;

export function showTheme({ colours, dark, reducedMotion }: Theme): void {
  const { style, classList } = document.documentElement;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  style.colorScheme = dark ? "dark" : "light";
  classList.toggle("still", reducedMotion);
}
