import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Board } from "./board.ts";
import { Focus } from "./focus.ts";
import { icon } from "./icons.ts";
import { languageMenu, mainMenu, pageMenu } from "./menus.ts";
import { checkPage } from "./pages/check.ts";
import { dailyPage } from "./pages/daily.ts";
import { journeyControls, journeyPage } from "./pages/journey.ts";
import { lessonControls, lessonPage } from "./pages/lesson.ts";
import { playControls, playPage } from "./pages/play.ts";
import { recordsPage } from "./pages/records.ts";
import { reviewPage } from "./pages/review.ts";
import { clearPanel, dataPanel, printPanel, resultPanel, sharePanel } from "./panels.ts";
import { button, iconButton, nameField, panelButton } from "./parts.ts";
import { drawPictures, picture } from "./pictures.ts";
import type { Panel, Session } from "./session.ts";
import { helpSheet, newGameSheet } from "./sheets.ts";
import { Speaker } from "./speaker.ts";
import { studyPage } from "./study/desk.ts";
import { showTheme } from "./theme.ts";

const panels: Record<Panel, (session: Session) => TemplateResult> = {
  menu: mainMenu,
  languages: languageMenu,
  kinds: pageMenu,
  chapters: pageMenu,
  steps: pageMenu,
  share: sharePanel,
  result: resultPanel,
  print: printPanel,
  data: dataPanel,
  clear: clearPanel,
};

function pageControls(session: Session): TemplateResult | null {
  const { page } = session.update.view;
  if (page.kind === "play") return playControls(session, page);
  if (page.kind === "lesson") return lessonControls(session, page);
  if (page.kind === "journey") return journeyControls(session, page);
  return page.kind === "records" ? nameField(session) : null;
}

function topBar(session: Session): TemplateResult {
  const { page, tabs, actions, mute, muted } = session.update.view;
  const named = (name: "share" | "menu") =>
    html`${icon(name)}<span class="unseen">${session.caption(name)}</span>`;
  const controls = pageControls(session);
  return html`<header class="bar ${page.kind}-bar">
    ${picture("logo")}
    <nav>${tabs.map((tab) => button(session, tab, tab.label, "bare tab"))}</nav>
    ${controls ? html`<div class="setup">${controls}</div>` : nothing}
    <div class="tools">
      ${iconButton(session, mute, muted ? "muted" : "sound")}
      ${panelButton(session, "share", named("share"), "square roomy")}
      ${iconButton(session, actions.help, "help", "roomy")}
      ${panelButton(session, "menu", named("menu"), "square")}
    </div>
  </header>`;
}

/** Makes the document show the application's view. */
export class Screen {
  readonly board: Board;
  private readonly focus = new Focus();
  private covering: string | null = null;

  constructor(
    private readonly session: Session,
    private readonly root: HTMLElement,
  ) {
    this.board = new Board(session, new Speaker(session));
    addEventListener("resize", () => {
      this.placeMenu();
      drawPictures(session);
      this.board.draw();
    });
  }

  show(): void {
    const { session } = this;
    const { view } = session.update;
    showTheme(session.update);
    document.documentElement.style.setProperty("--lesson-zoom", (view.textPercent / 100).toString());

    const covering = session.panel ?? view.sheet?.kind ?? null;
    render(html`${topBar(session)} ${this.page()} ${this.dialog(covering)}`, this.root);
    this.board.describe();
    if (covering !== this.covering) this.cover(covering);
    // First, because the map's stages have no places to scroll to until it is drawn.
    drawPictures(session);
    if (covering === null) this.focus.follow(view);
  }

  private page(): TemplateResult {
    const { session } = this;
    const { page } = session.update.view;
    switch (page.kind) {
      case "play":
        return playPage(session, page, this.board.element);
      case "review":
        return reviewPage(session, page, this.board.element);
      case "lesson":
        return lessonPage(session, page, this.board.element);
      case "check":
        return checkPage(session, page);
      case "study":
        return studyPage(session, page);
      case "journey":
        return journeyPage(session, page);
      case "daily":
        return dailyPage(session, page);
      case "records":
        return recordsPage(session, page);
    }
  }

  private dialog(covering: string | null): TemplateResult {
    const { session } = this;
    const { sheet } = session.update.view;
    const dismiss = (event: Event) => {
      if (event.target !== event.currentTarget) return;
      event.preventDefault();
      if (session.panel) session.openPanel(null);
      else if (session.update.view.sheet) session.send({ type: "close" });
    };
    const content = session.panel
      ? panels[session.panel](session)
      : sheet && (sheet.kind === "help" ? helpSheet(session, sheet) : newGameSheet(session, sheet));
    return html`<dialog aria-labelledby="dialog-title" @cancel=${dismiss} @pointerdown=${dismiss}>
      ${keyed(covering, content)}
    </dialog>`;
  }

  private cover(covering: string | null): void {
    const dialog = this.root.querySelector("dialog");
    this.covering = covering;
    if (covering === null) {
      dialog?.close();
      return;
    }
    if (dialog && !dialog.open) dialog.showModal();
    this.placeMenu();
    dialog?.querySelector<HTMLElement>(".sheet > .buttons .primary, .menu button")?.focus();
  }

  /** Beside the button that opened it, and within the screen. */
  private placeMenu(): void {
    const dialog = this.root.querySelector("dialog");
    const opener = this.root
      .querySelector(`[data-opens=${this.covering === "languages" ? "menu" : (this.covering ?? "none")}]`)
      ?.getBoundingClientRect();
    const anchored = opener !== undefined && dialog?.querySelector(".menu") != null;
    dialog?.classList.toggle("anchored", anchored);
    if (!dialog || !anchored) return;
    const gap = 6;
    const { width, height } = dialog.getBoundingClientRect();
    const top = opener.top > innerHeight / 2 ? opener.top - gap - height : opener.bottom + gap;
    const within = (start: number, length: number, room: number) =>
      `${Math.max(gap, Math.min(start, room - length - gap)).toString()}px`;
    dialog.style.setProperty("--left", within(opener.right - width, width, innerWidth));
    dialog.style.setProperty("--top", within(top, height, innerHeight));
  }
}
