import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, nameField, stepper, textOf } from "./parts.ts";
import { picture } from "./pictures.ts";
import type { Session } from "./session.ts";
import type { HelpView, NewGameView } from "./view.ts";

/** The inside of the dialog, which takes its name from the title. */
export function sheet(title: string, body: unknown, footer: unknown): TemplateResult {
  return html`<div class="sheet">
    <h2 id="dialog-title">${title}</h2>
    <div class="body" tabindex="0" role="group" aria-labelledby="dialog-title">${body}</div>
    <div class="buttons">${footer}</div>
  </div>`;
}

export function newGameSheet(session: Session, view: NewGameView): TemplateResult {
  const propose = (event: Event) => {
    session.send({ type: "propose", text: textOf(event) });
  };
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    if (view.start.enabled) session.press(view.start);
  };
  const copy = { ...session.update.view.actions.code, label: session.caption("copy") };
  return sheet(
    session.caption("newGame"),
    html`<div class="kinds">
        ${view.kinds.map((kind, index) =>
          button(
            session,
            kind,
            html`${picture("kind", index)}${kind.label}<small class="soft">${kind.detail}</small>`,
            "tile",
          ),
        )}
      </div>
      <div class="buttons sizes">
        ${stepper(session, view.discs)} ${view.challenge ? nameField(session) : stepper(session, view.pegs)}
      </div>
      <p id="code-note" class="soft small ${view.note.tone}">${view.note.headline}</p>
      <form class="buttons" @submit=${start}>
        <input
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-label=${session.caption("puzzleCode")}
          aria-describedby="code-note"
          aria-invalid=${view.start.enabled ? nothing : "true"}
          .value=${live(view.code)}
          @input=${propose}
        />
        ${button(session, copy)}
      </form>`,
    [button(session, view.cancel), button(session, view.start)],
  );
}

export function helpSheet(session: Session, view: HelpView): TemplateResult {
  return sheet(
    session.caption("howToPlay"),
    html`${view.rules.map((rule, index) => html`<p class="marked rule"><span class="mark">${index + 1}</span><span>${rule}</span></p>`)}
      <h3 class="label">${session.caption("controls")}</h3>
      <dl class="controls">
        ${view.controls.map(
          ({ input, effect }) =>
            html`<dt>${input}</dt>
              <dd class="soft">${effect}</dd>`,
        )}
      </dl>`,
    button(session, view.close),
  );
}
