import { dropLanguageFromAddress, languageInAddress } from "./address.ts";
import type { Engine } from "./engine/engine.ts";
import { Exchange } from "./exchange.ts";
import type { Caption, Command, Constants, Questions, Update } from "./messages.ts";
import type { Button } from "./view.ts";

/** What lies over the page without being a sheet of the application's. */
export type Panel =
  "menu" | "languages" | "kinds" | "chapters" | "steps" | "share" | "result" | "print" | "data" | "clear";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

export function speakWantedLanguage(engine: Engine, to?: "handleStudy"): Promise<void> {
  const wishes: Questions["wantedLanguage"][0] = {
    asked: languageInAddress(),
    preferred: navigator.languages.join(":"),
  };
  return engine.speak(engine.call({ type: "wantedLanguage", ...wishes }, to) as string);
}

/** The shell's side of the application: sends it commands. */
export class Session extends Exchange<Update> {
  panel: Panel | null = null;
  /** Of a daily puzzle, for its panel. */
  result = "";
  constants!: Constants;

  constructor(
    readonly engine: Engine,
    show: (update: Update | null) => void,
  ) {
    super(show);
    this.followSystem();
    for (const preference of [prefersDark, prefersStillness])
      preference.addEventListener("change", () => {
        this.followSystem();
        this.send({ type: "advance" });
      });
  }

  caption(name: Caption): string {
    return this.constants.captions[name];
  }

  ask<Type extends keyof Questions>(type: Type, question: Questions[Type][0]): Questions[Type][1] {
    return this.engine.call({ type, ...question }) as Questions[Type][1];
  }

  send(command: Command): void {
    this.receive(this.engine.call(command) as Update | null);
  }

  press(button: Pick<Button, "id">): void {
    // First, because any other message would renumber the buttons.
    const fromPanel = this.panel !== null;
    this.panel = null;
    this.send({ type: "press", id: button.id });
    if (fromPanel) this.openPanel(null);
  }

  openPanel(panel: Panel | null): void {
    this.panel = panel;
    this.send({ type: "cover", name: "menu", covered: panel !== null });
  }

  /** Goes on with what is stored, after the engine has started afresh. */
  async beginAgain(link: string, remark: Caption): Promise<void> {
    await speakWantedLanguage(this.engine);
    this.begin(link, remark);
  }

  begin(link: string, remark?: Caption): void {
    this.panel = null;
    this.followSystem();
    this.send({ type: "link", text: link });
    if (remark) this.send({ type: "report", name: "said", text: this.caption(remark) });
    if (document.hidden) this.send({ type: "cover", name: "hiding", covered: true });
  }

  async chooseLanguage(code: string): Promise<void> {
    await this.engine.speak(code);
    dropLanguageFromAddress();
    this.followSystem();
    this.send({ type: "language", name: code });
    this.openPanel(null);
  }

  private followSystem(): void {
    this.constants = this.ask("system", {
      dark: prefersDark.matches,
      reducedMotion: prefersStillness.matches,
    });
    document.title = this.caption("product");
    document.documentElement.lang = this.constants.language.replace("_", "-");
  }
}
