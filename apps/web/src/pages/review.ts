import { html, nothing, type TemplateResult } from "lit-html";
import { frameOf } from "../paint.ts";
import { button, iconButton, message } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { ReviewView } from "../view.ts";

function slipList(session: Session, { slips }: ReviewView): unknown {
  if (slips.length === 0) return nothing;
  return html`<section class="card slips" aria-labelledby="slips">
    <h2 id="slips" class="label">${session.caption("wastedMoves")}</h2>
    <div>
      ${slips.map((slip) => button(session, slip, html`${slip.label}<span class="soft">${slip.detail}</span>`, "bare item"))}
    </div>
  </section>`;
}

export function reviewPage(session: Session, review: ReviewView, board: HTMLElement): TemplateResult {
  const pointAtChart = (event: PointerEvent) => {
    if (event.buttons === 1 && event.target instanceof HTMLCanvasElement)
      session.send({ type: "chart", x: event.offsetX, y: event.offsetY, ...frameOf(event.target) });
  };
  return html`<main class="review">
    <header>
      <div>
        <h1>${review.summary.headline}</h1>
        ${[review.summary.detail, ...review.notes].map((note) => html`<p class="soft">${note}</p>`)}
      </div>
      ${button(session, review.close)}
    </header>
    ${board}
    <section class="card talk">
      ${message(review.message)}
      <div class="buttons">
        ${iconButton(session, review.back, "back")} ${iconButton(session, review.forward, "forward")}
        ${review.nextSlip.enabled ? button(session, review.nextSlip) : nothing}
        ${button(session, review.takeOver)}
      </div>
    </section>
    <div class="chart" @pointerdown=${pointAtChart} @pointermove=${pointAtChart}>${picture("chart")}</div>
    ${
      review.hasMap || review.slips.length > 0
        ? html`<div class="side">
            ${review.hasMap ? picture("map") : nothing} ${slipList(session, review)}
          </div>`
        : nothing
    }
  </main>`;
}
