import { html, nothing, type TemplateResult } from "lit-html";
import { icon } from "../icons.ts";
import { button, keyedButton, message, nameField, panelButton, stepper, transport } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { Film, PlayView, Result } from "../view.ts";

export function playControls(session: Session, play: PlayView): TemplateResult {
  return html`${panelButton(session, "kinds", html`${play.kindLabel}${icon("down")}`, "kind")}
  ${stepper(session, play.size)} ${button(session, session.update.view.actions.new)}`;
}

export function goalPictures({ goals }: Pick<PlayView, "goals">): unknown {
  if (!goals) return nothing;
  return html`<figure class="goals" role="img" aria-label=${goals.name}>
    <div>${Array.from({ length: goals.count }, (_, index) => picture("goal", index))}</div>
    <figcaption class="label">${goals.caption}</figcaption>
  </figure>`;
}

function starGoals({ starGoals, starRule }: PlayView): unknown {
  if (starGoals.length === 0) return nothing;
  return html`<p class="star-goals" role="img" aria-label=${starRule} title=${starRule}>
    ${starGoals.map(
      ({ stars, moves, open }, index) =>
        html`<span class=${open ? "" : "soft"}
          >${Array.from({ length: stars }, () => icon("star", open ? "earned" : ""))}${index > 0 ? "≤ " : ""}${moves}</span
        >`,
    )}
  </p>`;
}

function watchControls(session: Session, film: Film): TemplateResult {
  const goTo = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    session.send({ type: "seek", text: form.querySelector("input")?.value ?? "" });
    form.reset();
  };
  const label = session.caption("goToMove");
  return transport(
    session,
    film,
    html`<form @submit=${goTo}>
        <input inputmode="numeric" autocomplete="off" aria-label=${label} placeholder=${label} />
      </form>
      ${button(session, film.speed, html`<span class="unseen">${film.speed.detail}</span>${film.speed.label}`, "speed")}`,
  );
}

function resultCard(session: Session, play: PlayView, result: Result): TemplateResult {
  const { verdict, stars, starsName, streak, buttons } = result;
  const { undo } = session.update.view.actions;
  return html`<section class="card result ${play.freeSide}" aria-labelledby="verdict">
    ${stars > 0 ? html`<div class="stars" role="img" aria-label=${starsName}>${[1, 2, 3].map((star) => icon("star", star <= stars ? "earned" : ""))}</div>` : nothing}
    <h2 id="verdict">${verdict.headline}</h2>
    <p class="soft">${verdict.detail}</p>
    ${streak ? html`<p class="headline">${streak}</p>` : nothing}
    ${play.challenge && stars > 0 ? nameField(session) : nothing}
    <div class="buttons">
      ${[...buttons, ...(undo.enabled ? [undo] : [])].map((each) => button(session, each))}
    </div>
  </section>`;
}

export function playPage(session: Session, play: PlayView, board: HTMLElement): TemplateResult {
  return html`<main class="play ${play.watch ? "watching" : ""} ${play.result ? "ended" : ""}">
    <header>
      <h1>${play.goal}</h1>
      <p class="rule ${play.rule.tone}">${play.rule.headline}</p>
      ${goalPictures(play)}
      <dl class="scores">
        ${play.scores.map(
          ({ value, caption }) =>
            html`<div>
              <dt>${caption}</dt>
              <dd class=${value.length > 7 ? "long" : ""}>
                ${value.split(/(?<=,)/).map((group) => html`${group}<wbr />`)}
              </dd>
            </div>`,
        )}
      </dl>
      ${starGoals(play)}
    </header>
    ${board} ${play.result ? resultCard(session, play, play.result) : nothing}
    <section class="card talk">
      ${message(play.message)}
      <div class="buttons">${play.buttons.map((each) => keyedButton(session, each))}</div>
      ${play.watch ? watchControls(session, play.watch) : nothing}
    </section>
  </main>`;
}
