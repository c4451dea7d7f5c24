// The controls that several pages have.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, type Icon } from "./icons.ts";
import type { Panel, Session } from "./session.ts";
import type { Button, Film, Message, Stepper } from "./view.ts";

/** A button that cannot be used keeps the focus, so that the keyboard never loses its place. */
export function button(session: Session, model: Button, content?: unknown, style = ""): TemplateResult {
  const press = () => {
    if (model.enabled) session.press(model);
  };
  return html`<button
    type="button"
    class="${style} ${model.primary ? "primary" : ""} ${model.chosen ? "chosen" : ""}"
    aria-disabled=${model.enabled ? nothing : "true"}
    aria-current=${model.chosen ? "true" : nothing}
    aria-keyshortcuts=${model.key || nothing}
    @click=${press}
  >
    ${content ?? model.label}
  </button>`;
}

export function keyedButton(session: Session, model: Button): TemplateResult {
  return button(
    session,
    model,
    html`${model.label}${model.key ? html`<kbd aria-hidden="true">${model.key}</kbd>` : nothing}`,
  );
}

export function iconButton(session: Session, model: Button, name: Icon, style = ""): TemplateResult {
  return button(
    session,
    model,
    html`${icon(name)}<span class="unseen">${model.label}</span>`,
    `square ${style}`,
  );
}

export function panelButton(session: Session, panel: Panel, content: unknown, style = ""): TemplateResult {
  const open = () => {
    session.openPanel(panel);
  };
  return html`<button type="button" class=${style} data-opens=${panel} aria-haspopup="dialog" @click=${open}>
    ${content}
  </button>`;
}

export function stepper(session: Session, model: Stepper): TemplateResult {
  return html`<div class="stepper" role="group" aria-label=${model.label}>
    ${iconButton(session, model.less, "minus", "bare")}<span>${model.label}</span>${iconButton(session, model.more, "plus", "bare")}
  </div>`;
}

export function message({ headline, detail, tone }: Message): TemplateResult {
  return html`<div class="message ${tone}">
    <p class="headline">${headline}</p>
    ${detail ? html`<p class="soft">${detail}</p>` : nothing}
  </div>`;
}

/** Without a name it is decoration. */
export function starRow(earned: number, name = ""): TemplateResult {
  return html`<span class="star-row" role=${name ? "img" : nothing} aria-label=${name || nothing}
    >${[1, 2, 3].map((star) => icon("star", star <= earned ? "earned" : ""))}</span
  >`;
}

export function textOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function nameField(session: Session): TemplateResult {
  const rename = (event: Event) => {
    session.send({ type: "rename", text: textOf(event) });
  };
  return html`<input
    class="name"
    autocomplete="off"
    aria-label=${session.caption("yourName")}
    placeholder=${session.caption("yourName")}
    title=${session.caption("nameAdvice")}
    .value=${session.update.view.name}
    @change=${rename}
  />`;
}

/** `more` comes after the scrubber. */
export function transport(session: Session, film: Film, more: unknown): TemplateResult {
  const scrub = (event: Event) => {
    session.send({ type: "scrub", notch: Number(textOf(event)), notches: film.notches });
  };
  return html`<div class="transport">
    ${iconButton(session, film.back, "back")}
    ${iconButton(session, film.play, film.playing ? "pause" : "play", "film-play")}
    ${iconButton(session, film.forward, "forward")}
    <input
      type="range"
      min="0"
      max=${film.notches}
      .value=${live(film.notch.toString())}
      aria-label=${session.caption("scrubber")}
      aria-valuetext=${film.place}
      @input=${scrub}
    />
    ${more}
  </div>`;
}
