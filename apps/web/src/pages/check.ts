import { html, nothing, type TemplateResult } from "lit-html";
import { chooseFiles } from "../files.ts";
import { chosen, handIns, type Found } from "../hand_ins.ts";
import { icon } from "../icons.ts";
import { button, message, textOf } from "../parts.ts";
import type { Session } from "../session.ts";
import type { CheckView, ClassRow } from "../view.ts";

/** Kept, so that another task can be tried on the same work. */
let work: ReturnType<typeof handIns> | null = null;
let task = "";
let pegNames = "";
/** The language in which a Worker has worded the findings. */
let judgedIn = "";
/** The file whose row the way back from a review leads to. */
let replayed = "";

async function judge(session: Session): Promise<void> {
  const mine = work;
  judgedIn = session.constants.language;
  if (!mine) return;
  session.send({ type: "report", name: "said", text: session.caption("readingList") });
  const handed = await mine;
  if (mine === work) session.send({ type: "check", text: task, pegNames, ...handed });
}

export function checkWork(session: Session, found: Found[] | Promise<Found[]>): void {
  replayed = "";
  work = Promise.resolve(found).then((all) => handIns(all, session.constants.archives));
  void judge(session);
}

export function checkText(session: Session, text: string): void {
  checkWork(session, [{ path: [session.caption("pastedText")], content: new Blob([text]) }]);
}

export function forgetWork(): void {
  [work, task, pegNames] = [null, "", ""];
}

function row(
  session: Session,
  { student, file, verdict, verdictWord, moves, puzzle, finding, replay }: ClassRow,
): TemplateResult {
  const marks = {
    optimal: "star",
    solved: "tick",
    unfinished: "forward",
    illegal: "cross",
    unreadable: "help",
  } as const;
  const folder = `/${file}`.indexOf(`/${student}/`);
  const inside = folder < 0 ? "" : file.slice(folder + student.length + 1);
  const remember = () => (replayed = file);
  return html`<tr class=${file === replayed ? "replayed" : nothing}>
    <th scope="row">${student}<small class="soft">${inside}</small></th>
    <td class="verdict ${verdict}">
      <span>${icon(marks[verdict], verdict === "optimal" ? "earned" : "")}${verdictWord}</span>
    </td>
    <td class="moves">${moves}</td>
    <td class="finding">${finding}<small class="soft">${puzzle}</small></td>
    <td @click=${{ handleEvent: remember, capture: true }}>
      ${replay.enabled ? button(session, replay) : nothing}
    </td>
  </tr>`;
}

function table(session: Session, view: CheckView): TemplateResult {
  const order = view.descending ? "descending" : "ascending";
  return html`<table>
    <thead>
      <tr>
        ${view.columns.map(
          (column) =>
            html`<th scope="col" aria-sort=${column.chosen ? order : nothing}>
              ${button(session, column, html`${column.label}${column.chosen ? icon("down", order) : nothing}`, "bare")}
            </th>`,
        )}
        <td colspan="2"></td>
      </tr>
    </thead>
    <tbody>
      ${view.rows.map((each) => row(session, each))}
    </tbody>
  </table>`;
}

export function checkPage(session: Session, view: CheckView): TemplateResult {
  if (judgedIn !== session.constants.language) {
    judgedIn = session.constants.language;
    queueMicrotask(() => void judge(session));
  }
  const choose = (webkitdirectory: boolean) => () => {
    chooseFiles({ multiple: true, webkitdirectory }, (files) => {
      if (files.length > 0) checkWork(session, chosen(files));
    });
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const text = (event.target as HTMLFormElement).querySelector("textarea")?.value;
    if (text) checkText(session, text);
  };
  const setTask = (event: Event) => {
    task = textOf(event);
    void judge(session);
  };
  const setPegNames = (event: Event) => {
    pegNames = textOf(event);
    void judge(session);
  };
  return html`<main class="checking" tabindex="-1">
    <h1>${session.caption("checkTitle")}</h1>
    <p class="soft">${session.caption("aboutChecking")}</p>
    <div class="intake">
      <div class="card drop">
        <p>${session.caption("dropWork")}</p>
        <div class="buttons">
          <button type="button" class="primary" @click=${choose(false)}>
            ${session.caption("chooseFiles")}
          </button>
          <button type="button" @click=${choose(true)}>${session.caption("chooseFolder")}</button>
        </div>
      </div>
      <form class="card" @submit=${submit}>
        <textarea
          spellcheck="false"
          aria-label=${session.caption("pasteMoves")}
          placeholder=${session.caption("pasteMoves")}
        ></textarea>
        <button>${session.caption("checkAnswer")}</button>
      </form>
    </div>
    <label
      >${session.caption("classTask")}
      <input
        autocomplete="off"
        spellcheck="false"
        placeholder=${session.caption("commonestTask")}
        .value=${task}
        @change=${setTask}
    /></label>
    <label
      >${session.caption("classPegs")}
      <input
        autocomplete="off"
        spellcheck="false"
        placeholder="1,2,3"
        .value=${pegNames}
        @change=${setPegNames}
    /></label>
    ${
      view.message.headline
        ? html`<section class="card outcome">
            <div class="title">
              ${message(view.message)} ${view.exportCsv.enabled ? button(session, view.exportCsv) : nothing}
            </div>
            ${view.rows.length > 0 ? table(session, view) : nothing}
          </section>`
        : nothing
    }
  </main>`;
}
