// The lesson's function, with its stack and the buttons that run it.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../parts.ts";
import type { Session } from "../session.ts";
import type { Button, Code, CodeLine, CodePart, Stack } from "../view.ts";

function part(session: Session, { text, keyword, slot }: CodePart): unknown {
  if (!slot) return keyword ? html`<b>${text}</b>` : text;
  const named = html`<span class="unseen">${slot.detail}: </span>${text}`;
  return button(session, slot, named, text === "?" ? "gap" : "");
}

function line(session: Session, { indent, parts, mark }: CodeLine): TemplateResult {
  return html`<li class=${mark} aria-current=${mark === "none" ? nothing : "step"}>
    <code class="indent${indent}">${parts.map((each) => part(session, each))}</code>
  </li>`;
}

function stackTable({ title, columns, frames }: Stack): TemplateResult {
  return html`<table class="stack">
    <caption class="label">
      ${title}
    </caption>
    <tr>
      ${columns.map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${frames.map(
      (cells) =>
        html`<tr class="frame">
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
    ${
      frames.length === 0
        ? html`<tr class="vacant" aria-hidden="true">
            <td colspan=${columns.length}></td>
          </tr>`
        : nothing
    }
  </table>`;
}

function row(session: Session, buttons: Button[], style: string): unknown {
  if (buttons.length === 0) return nothing;
  const labelled = (each: Button) => html`<span title=${each.detail || nothing}>${each.label}</span>`;
  return html`<div class="row ${style}">
    ${buttons.map((each) => button(session, each, labelled(each)))}
  </div>`;
}

function outputForm(session: Session, name: string): TemplateResult {
  const check = (event: SubmitEvent) => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector("textarea");
    session.send({ type: "answer", text: field?.value ?? "" });
  };
  return html`<form class="output" @submit=${check}>
    <textarea
      rows="5"
      spellcheck="false"
      autocapitalize="off"
      aria-label=${name}
      placeholder=${name}
    ></textarea>
    <button class="primary">${session.caption("checkAnswer")}</button>
  </form>`;
}

export function codeCard(session: Session, code: Code, board: HTMLElement): TemplateResult {
  const { headline, detail, tone } = code.status;
  return html`<section class="card stage code" aria-label=${code.title}>
    <div class="machine">${board} ${code.stack ? stackTable(code.stack) : nothing}</div>
    <div class="heading">
      ${row(session, code.languages, "languages")}
      <p class="soft">${code.tally}</p>
    </div>
    <ol class="listing">
      ${code.lines.map((each) => line(session, each))}
    </ol>
    ${row(session, code.pieces, "pieces")}
    <p class="status ${tone}"><b>${headline}</b> ${detail}</p>
    ${row(session, code.steps, "steps")} ${code.output === null ? nothing : outputForm(session, code.output)}
  </section>`;
}
