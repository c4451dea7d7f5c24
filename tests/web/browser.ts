// Opens the page in Chromium, as a user's device would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type FileChooser,
  type Locator,
  type Page,
} from "playwright-core";

export const pageFile = process.env.HANOI_PAGE ?? "";
export const pageUrl = pathToFileURL(pageFile).href;

export const devices = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  small: { viewport: { width: 640, height: 480 } },
  zoomed: { viewport: { width: 683, height: 325 }, deviceScaleFactor: 2 },
  projector: { viewport: { width: 3840, height: 2160 } },
} satisfies Record<string, BrowserContextOptions>;

let launched: Promise<Browser> | undefined;
after(async () => (await launched)?.close());

export function onPath(program: string): string {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--js-flags=--expose-gc"],
  });
}

export class Visitor {
  constructor(readonly page: Page) {
    // Playwright catches choosers only some time after it is first asked to.
    page.on("filechooser", () => undefined);
  }

  get board(): Locator {
    return this.page.locator(".board");
  }

  async go(link: string, address = pageUrl): Promise<void> {
    await this.page.goto(`${address}#${link}`);
    await this.page.locator("main").waitFor();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true }).filter({ visible: true }).last();
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async choose(button: string | Locator, files: Parameters<FileChooser["setFiles"]>[0]): Promise<void> {
    const pressed = typeof button === "string" ? this.button(button) : button;
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), pressed.click()]);
    await chooser.setFiles(files);
  }

  type(keys: string): Promise<void> {
    return this.page.keyboard.type(keys.replaceAll(" ", ""));
  }

  sees(text: string | RegExp): Promise<void> {
    return this.page.locator("#app").getByText(text).filter({ visible: true }).first().waitFor();
  }

  hears(text: string | RegExp): Promise<void> {
    return this.page.locator("#speech").getByText(text).waitFor();
  }

  /** As a screen reader has it: "A has 3 and 2. B is empty. C has 1." */
  seesBoard(pegs: string): Promise<void> {
    return this.page.getByRole("group", { name: `Board. ${pegs}`, exact: true }).waitFor();
  }

  /** The middle of a column, on a board of three pegs. */
  async over(peg: string): Promise<{ x: number; y: number }> {
    const box = await this.board.boundingBox();
    assert.ok(box);
    return { x: box.x + box.width * (0.5 + ("ABC".indexOf(peg) - 1) * 0.27), y: box.y + box.height * 0.6 };
  }

  paste(text: string): Promise<void> {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }
}

/** The test fails if the page throws, breaks its policy or asks for anything but itself. */
export async function visit(
  test: TestContext,
  options: BrowserContextOptions = devices.desktop,
): Promise<Visitor> {
  const context = await (await (launched ??= launch())).newContext(options);
  const faults: string[] = [];
  context.setDefaultTimeout(Number(process.env.HANOI_PATIENCE_MS ?? 60_000));
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on(
    "request",
    (request) =>
      request.isNavigationRequest() || request.url().startsWith("blob:") || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return new Visitor(await context.newPage());
}
