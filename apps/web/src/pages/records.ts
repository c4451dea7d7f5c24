import { html, nothing, type TemplateResult } from "lit-html";
import { button, starRow } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { PuzzleRecords, RecordsView, RecordTile } from "../view.ts";

function tiles(session: Session, shown: RecordTile[], style: string): TemplateResult {
  return html`<div class="card towers ${style}">
    ${shown.map(({ stars, starsName, play }) =>
      button(
        session,
        play,
        html`${play.label}<small class="soft">${play.detail}</small>${starRow(stars, starsName)}`,
        "bare tile",
      ),
    )}
  </div>`;
}

function puzzleCard(
  session: Session,
  { title, play, rows, progress }: PuzzleRecords,
  index: number,
): TemplateResult {
  return html`<section class="card puzzle">
    <div class="title">
      ${picture("record", index)}
      <h3>${title}</h3>
      ${play ? button(session, play) : nothing}
    </div>
    ${progress ? html`<p class="trend soft small">${picture("trend", index)}${progress}</p>` : nothing}
    <ol>
      ${rows.map((row) => html`<li>${starRow(row.stars, row.starsName)}${row.cells.map((cell) => html`<span>${cell}</span>`)}</li>`)}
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
    <div class="quests">
      ${records.quests.map((quest) =>
        button(
          session,
          quest,
          html`${quest.label}<span class="headline">${quest.detail}</span>`,
          "card tile",
        ),
      )}
    </div>
    <h2 class="label">${session.caption("classicTowers")}</h2>
    ${tiles(session, records.towers, "")}
    <h2 class="label">${session.caption("variants")}</h2>
    ${tiles(session, records.variants, "variants")}
    <h2 class="label">${session.caption("bestGames")}</h2>
    ${records.puzzles.length === 0 ? empty : records.puzzles.map((puzzle, index) => puzzleCard(session, puzzle, index))}
    ${records.more ? button(session, records.more) : nothing}
  </main>`;
}
