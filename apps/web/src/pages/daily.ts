import { html, nothing, type TemplateResult } from "lit-html";
import { button, starRow, stepper } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { DailyView, Day } from "../view.ts";

function day(session: Session, { stars, onTheDay, play }: Day, index: number): TemplateResult {
  return button(
    session,
    play,
    html`<span class="unseen">${play.label}, ${play.detail}</span
      ><span aria-hidden="true">${index + 1}</span>${stars > 0 ? starRow(stars) : nothing}`,
    `bare day ${onTheDay ? "kept" : ""}`,
  );
}

export function dailyPage(session: Session, daily: DailyView): TemplateResult {
  return html`<main class="daily" tabindex="-1">
    <header class=${daily.message.tone}>
      <h1>${session.update.view.actions.daily.label}</h1>
      <p class="headline">${daily.message.headline}</p>
    </header>
    <section class="card today">
      <h2 class="headline">${daily.date}</h2>
      <p class="soft">${daily.about}</p>
      ${picture("daily")} ${starRow(daily.stars, daily.starsName)}
      <div class="buttons">${daily.buttons.map((each) => button(session, each))}</div>
    </section>
    <section class="card calendar">
      ${stepper(session, daily.month)}
      <div class="days">
        ${daily.weekdays.map((name) => html`<span class="soft small" aria-hidden="true">${name}</span>`)}
        ${Array.from({ length: daily.blanks }, () => html`<span></span>`)}
        ${daily.days.map((each, index) => day(session, each, index))}
      </div>
      <p class="soft small">${session.caption("aboutCalendar")}</p>
    </section>
  </main>`;
}
