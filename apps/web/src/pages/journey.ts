import { html, type TemplateResult } from "lit-html";
import { button } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { JourneyView, Land } from "../view.ts";

export function journeyControls(session: Session, { next }: JourneyView): TemplateResult {
  return html`${button(session, session.update.view.actions.daily)} ${button(session, next)}`;
}

/** The picture puts the name and the buttons in their places. */
function land(session: Session, { name, stages }: Land, index: number): TemplateResult {
  return html`<section class="land" aria-label=${name}>
    ${picture("land", index)}
    <h2 class="placed">${name}</h2>
    ${stages.map(({ title, idea, play }) =>
      button(
        session,
        play,
        html`<span class="unseen">${play.label}, ${play.detail}</span
          ><span class="face" aria-hidden="true" title=${idea}></span
          ><span class="title" aria-hidden="true"><span>${title}</span></span>`,
        "placed stop",
      ),
    )}
  </section>`;
}

export function journeyPage(session: Session, { message, lands }: JourneyView): TemplateResult {
  return html`<main class="journey" tabindex="-1">
    <header class=${message.tone}>
      <h1>${session.update.view.actions.journey.label}</h1>
      <p class="headline">${message.headline}</p>
      <p class="soft">${message.detail}</p>
    </header>
    ${lands.map((each, index) => land(session, each, index))}
  </main>`;
}
