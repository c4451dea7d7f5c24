import { html, nothing, type TemplateResult } from "lit-html";
import { icon } from "../icons.ts";
import { button } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { Award, PuzzleRecords, RecordsView } from "../view.ts";

/** A full star, a tick or the outline of a star, so that colour is not the only difference. */
function award(earned: Award): TemplateResult {
  return earned === "solved"
    ? icon("tick", "award")
    : icon("star", earned === "star" ? "award earned" : "award");
}

function puzzleCard(session: Session, { title, play, rows }: PuzzleRecords, index: number): TemplateResult {
  return html`<section class="card puzzle">
    <div class="title">
      ${picture("record", index)}
      <h3>${title}</h3>
      ${play ? button(session, play) : nothing}
    </div>
    <ol>
      ${rows.map((row) => html`<li>${award(row.award)}${row.cells.map((cell) => html`<span>${cell}</span>`)}</li>`)}
    </ol>
  </section>`;
}

export function recordsPage(session: Session, records: RecordsView): TemplateResult {
  const empty = html`<div class="card empty">
    ${picture("record")}
    <p class="headline">${session.caption("noRecordsYet")}</p>
    <p class="soft">${session.caption("howToEarnStars")}</p>
  </div>`;
  return html`<main class="records" tabindex="-1">
    <h1>${session.update.view.actions.records.label}</h1>
    <p class="soft ${records.message.tone}">${records.message.headline} ${records.message.detail}</p>
    <h2 class="label">${session.caption("classicTowers")}</h2>
    <div class="card towers">
      ${records.towers.map(({ award: earned, play }) =>
        button(
          session,
          play,
          html`${award(earned)}${play.label}<small class="soft">${play.detail}</small>`,
          "bare tile",
        ),
      )}
    </div>
    <h2 class="label">${session.caption("bestGames")}</h2>
    ${records.puzzles.length === 0 ? empty : records.puzzles.map((puzzle, index) => puzzleCard(session, puzzle, index))}
    ${records.more ? button(session, records.more) : nothing}
  </main>`;
}
