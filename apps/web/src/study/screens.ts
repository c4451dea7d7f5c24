// What a participant sees.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { goalPictures } from "../pages/play.ts";
import { message } from "../parts.ts";
import type { ParticipantView, StudyButton } from "./messages.ts";

export interface Hands {
  press: (action: string) => void;
  enter: (id: string) => void;
}

function buttons(models: StudyButton[], { press }: Hands): TemplateResult {
  return html`<div class="buttons">
    ${models.map(({ action, label, enabled, primary }) =>
      keyed(
        action,
        html`<button
          type="button"
          class="${action} ${primary ? "primary" : ""}"
          aria-disabled=${enabled ? nothing : "true"}
          @click=${press.bind(null, action)}
        >
          ${label}
        </button>`,
      ),
    )}
  </div>`;
}

function idForm({ idLabel, enterLabel }: ParticipantView, { enter }: Hands): TemplateResult {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    enter((event.target as HTMLFormElement).querySelector("input")?.value ?? "");
  };
  return html`<form @submit=${submit}>
    <label>${idLabel}<input autocomplete="off" autocapitalize="off" spellcheck="false" /></label>
    <button class="primary">${enterLabel}</button>
  </form>`;
}

function label(view: ParticipantView): unknown {
  return view.label ? html`<p class="label">${view.label}</p>` : nothing;
}

function notice(view: ParticipantView, hands: Hands): TemplateResult {
  return html`<main class="notice" tabindex="-1">
    <section class="card">
      ${label(view)}
      <h1>${view.title}</h1>
      ${view.paragraphs.map((text) => html`<p dir="auto">${text}</p>`)}
      ${view.message.headline ? message(view.message) : nothing}
      ${view.screen === "welcome" ? idForm(view, hands) : buttons(view.buttons, hands)}
    </section>
  </main>`;
}

function trial(view: ParticipantView, hands: Hands, board: HTMLElement): TemplateResult {
  return html`<main class="trial">
    <header>
      <div>
        ${label(view)}
        <h1>${view.title}</h1>
        <p class="soft">${view.paragraphs}</p>
      </div>
      <dl class="scores">
        ${view.limits.map(
          ({ value, caption }) =>
            html`<div>
              <dt>${caption}</dt>
              <dd class=${value.length > 7 ? "long" : ""}>${value}</dd>
            </div>`,
        )}
      </dl>
    </header>
    ${goalPictures(view)} ${board}
    <footer>
      <div>${view.message.headline ? message(view.message) : nothing}</div>
      ${buttons(view.buttons, hands)}
    </footer>
  </main>`;
}

export function studyScreen(view: ParticipantView, hands: Hands, board: HTMLElement): TemplateResult {
  const { question } = view;
  const cancel = (event: Event) => {
    event.preventDefault();
    hands.press("cancel");
  };
  return html`${view.screen === "trial" ? trial(view, hands, board) : notice(view, hands)}
    <dialog aria-labelledby="dialog-title" @cancel=${cancel}>
      ${
        question
          ? html`<div class="sheet">
              <h2 id="dialog-title">${question.message.headline}</h2>
              <p>${question.message.detail}</p>
              ${buttons(question.buttons, hands)}
            </div>`
          : nothing
      }
    </dialog>`;
}
