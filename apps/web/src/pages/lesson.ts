import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { icon } from "../icons.ts";
import { button, keyedButton, message, panelButton, transport } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { LessonView, Paragraph, Task } from "../view.ts";
import { codeCard } from "./code.ts";

export function lessonControls(session: Session, lesson: LessonView): TemplateResult {
  return panelButton(session, "chapters", html`${lesson.chapter}${icon("down")}`, "bare");
}

function paragraph({ kind, html: text, number }: Paragraph, litItem: number): TemplateResult {
  if (kind !== "numbered") return html`<p class=${kind}>${unsafeHTML(text)}</p>`;
  return html`<p class="marked ${number === litItem ? "lit" : ""}">
    <span class="mark">${number}</span><span>${unsafeHTML(text)}</span>
  </p>`;
}

/** A tick, a cross or an arrow, so that the verdict does not rest on colour. */
function reply(session: Session, { replyHtml, tone }: Task): unknown {
  if (!replyHtml) return nothing;
  const marks = {
    success: ["tick", "rightAnswer"],
    warning: ["cross", "wrongAnswer"],
    plain: ["forward", null],
  } as const;
  const [name, verdict] = marks[tone];
  return html`<p class="marked reply ${tone}">
    <span class="mark">${icon(name)}<span class="unseen">${verdict && session.caption(verdict)}</span></span
    ><span>${unsafeHTML(replyHtml)}</span>
  </p>`;
}

function answerField(session: Session, example: string): TemplateResult {
  const check = (event: SubmitEvent) => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector("input");
    field?.select();
    session.send({ type: "answer", text: field?.value ?? "" });
  };
  return html`<form class="buttons" @submit=${check}>
    <input
      autocomplete="off"
      enterkeyhint="done"
      aria-label=${session.caption("yourAnswer")}
      placeholder=${example}
    />
    <button>${session.caption("checkAnswer")}</button>
  </form>`;
}

function taskCard(session: Session, task: Task): TemplateResult {
  const choices = task.choices.map(
    (choice) =>
      html`<button
        type="button"
        @click=${() => {
          session.press(choice);
        }}
      >
        <span>${unsafeHTML(choice.html)}</span>
      </button>`,
  );
  const buttons = [...choices, ...task.buttons.map((each) => keyedButton(session, each))];
  return html`<section class="card task" aria-labelledby="task" tabindex="-1">
    ${task.replyComesFirst ? reply(session, task) : nothing}
    <h2 id="task" class="label">${task.heading}</h2>
    <p class="prompt">${unsafeHTML(task.promptHtml)}</p>
    ${task.replyComesFirst ? nothing : reply(session, task)}
    ${task.example === null ? nothing : keyed(task.promptHtml, answerField(session, task.example))}
    ${buttons.length > 0 ? html`<div class="buttons">${buttons}</div>` : nothing}
  </section>`;
}

function stageCard(session: Session, lesson: LessonView, board: HTMLElement): TemplateResult {
  const { figure, film, code, idleBoard } = lesson;
  if (code) return codeCard(session, code, board);
  const place =
    film &&
    html`<span class="place soft" aria-hidden="true"
      ><span class="roomy">${film.place}</span><span class="cramped">${film.briefPlace}</span></span
    >`;
  return html`<div class="card stage ${idleBoard ? "idle" : ""}">
    ${board} ${figure === null ? nothing : picture("figure", 0, figure)}
    ${film ? transport(session, film, place) : nothing}
  </div>`;
}

export function lessonPage(session: Session, lesson: LessonView, board: HTMLElement): TemplateResult {
  const staged = session.update.board !== null;
  const dots = lesson.steps.map(
    ({ chosen }, step) =>
      html`<i class="${chosen ? "current" : ""} ${lesson.finished[step] ? "finished" : ""}"></i>`,
  );
  return html`<main class="lesson ${staged ? "staged" : ""} ${lesson.stageFirst ? "stage-first" : ""}">
    <div class="words" tabindex="0" role="region" aria-labelledby="step">
      <article>
        <p class="label">${lesson.chapterTitle}</p>
        <h1 id="step">${lesson.title}</h1>
        ${lesson.body.map((each) => paragraph(each, lesson.litItem))}
      </article>
      ${lesson.task ? taskCard(session, lesson.task) : nothing}
      ${lesson.remark ? html`<div class="card remark">${message(lesson.remark)}</div>` : nothing}
    </div>
    ${staged ? stageCard(session, lesson, board) : nothing}
    <div class="turns">
      ${button(session, lesson.back)}
      ${panelButton(session, "steps", html`${dots}<span class="unseen">${lesson.step}</span>`, "bare dots")}
      ${button(session, lesson.next)}
    </div>
  </main>`;
}
