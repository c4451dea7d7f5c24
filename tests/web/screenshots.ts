// Saves every screen, to be looked at. Usage, once bundled: node screenshots.mjs FOLDER DEVICE-THEME...
import { test } from "node:test";
import { devices, visit } from "./browser.ts";
import { screens } from "./screens.ts";

const [folder = ".", ...looks] = process.argv.slice(2);

for (const look of looks)
  test(look, async (t) => {
    const [device, colorScheme] = look.split("-") as [keyof typeof devices, "light" | "dark"];
    const visitor = await visit(t, { ...devices[device], colorScheme, reducedMotion: "reduce" });
    for (const [name, reach] of Object.entries(screens)) {
      await reach(visitor);
      await visitor.page.locator(".bar").dispatchEvent("pointerdown"); // puts the ring of the keyboard away
      await visitor.page.screenshot({ path: `${folder}/${look}-${name}.png` });
    }
  });
