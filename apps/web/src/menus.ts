import { html, nothing, type TemplateResult } from "lit-html";
import { icon } from "./icons.ts";
import type { Caption } from "./messages.ts";
import { button, panelButton } from "./parts.ts";
import type { Session } from "./session.ts";
import type { Button } from "./view.ts";

function item(session: Session, model: Button, detail = ""): TemplateResult {
  const content = html`<span class="check">${model.chosen ? icon("tick") : nothing}</span>${model.label}<span
      class="soft"
      >${detail}</span
    >`;
  return button(session, model, content, "bare item");
}

function menu(title: string, ...groups: unknown[]): TemplateResult {
  return html`<div class="menu">
    <h2 id="dialog-title" class="unseen">${title}</h2>
    ${groups.map((group) => html`<div>${group}</div>`)}
  </div>`;
}

export function mainMenu(session: Session): TemplateResult {
  const { actions, themes, motion } = session.update.view;
  const indented = (label: string) => html`<span class="check"></span>${label}`;
  const turnTo = (link: string, title: Caption) => {
    const turn = () => {
      session.openPanel(null);
      session.send({ type: "link", text: link });
    };
    return html`<button type="button" class="bare item" @click=${turn}>
      ${indented(session.caption(title))}
    </button>`;
  };
  const fillScreen = () => {
    session.openPanel(null);
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  };
  return menu(
    session.caption("menu"),
    [actions.daily, actions.records].map((action) => item(session, action)),
    [actions.new, actions.open, actions.save, actions.code, actions.help].map((action) =>
      item(session, action),
    ),
    [
      turnTo("check", "checkTitle"),
      turnTo("study", "studyTitle"),
      panelButton(session, "share", indented(session.caption("share")), "bare item"),
      panelButton(session, "print", indented(session.caption("print")), "bare item"),
      panelButton(session, "data", indented(session.caption("yourData")), "bare item"),
    ],
    panelButton(
      session,
      "languages",
      html`<span class="check">${icon("globe")}</span>${session.caption("language")}`,
      "bare item",
    ),
    themes.map((theme) => item(session, theme)),
    [
      item(session, motion),
      document.fullscreenEnabled
        ? html`<button type="button" class="bare item" @click=${fillScreen}>
            ${indented(session.caption("fullScreen"))}
          </button>`
        : nothing,
    ],
  );
}

export function languageMenu(session: Session): TemplateResult {
  const choice = ({ label, detail: code, chosen }: Button) =>
    html`<button
      type="button"
      class="bare item"
      lang=${code.replace("_", "-")}
      aria-current=${chosen ? "true" : nothing}
      @click=${() => session.chooseLanguage(code)}
    >
      <span class="check">${chosen ? icon("tick") : nothing}</span>${label}
    </button>`;
  return menu(session.caption("language"), session.update.view.languages.map(choice));
}

/** The menu that belongs to a control of the page. */
export function pageMenu(session: Session): TemplateResult {
  const { page, textSizes } = session.update.view;
  const detailed = (buttons: Button[]) => buttons.map((each) => item(session, each, each.detail));
  if (page.kind === "play")
    return menu(
      session.caption("kindOfGame"),
      page.kinds.map((kind) => item(session, kind)),
    );
  if (page.kind !== "lesson") return mainMenu(session);
  return session.panel === "steps"
    ? menu(page.step, detailed(page.steps))
    : menu(page.chapter, detailed(page.chapters), detailed(page.resets), detailed(textSizes));
}
