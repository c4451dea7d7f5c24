// The sheets that only a browser has.
import { html, type TemplateResult } from "lit-html";
import { chooseFile, download, print, readFile } from "./files.ts";
import type { Caption, Paper } from "./messages.ts";
import { forgetWork } from "./pages/check.ts";
import type { Session } from "./session.ts";
import { sheet } from "./sheets.ts";

/** Short, because it is copied from paper. */
const firstWorksheet = Math.floor(Math.random() * 1_000_000);

function deed(session: Session, label: Caption, act: (event: Event) => void, style = ""): TemplateResult {
  return html`<button type="button" class=${style} @click=${act}>${session.caption(label)}</button>`;
}

function dismissal(session: Session, label: Caption = "close", style = ""): TemplateResult {
  return deed(
    session,
    label,
    () => {
      session.openPanel(null);
    },
    style,
  );
}

function about(session: Session, text: Caption): TemplateResult {
  return html`<p class="soft">${session.caption(text)}</p>`;
}

/** The text is selected, so it can be copied by hand where the browser refuses. */
function copyButtons(session: Session, text: string): TemplateResult[] {
  const copy = async (event: Event) => {
    const button = event.currentTarget as HTMLElement;
    const shown = document.getElementById("shared");
    if (shown instanceof HTMLInputElement) shown.select();
    else if (shown) getSelection()?.selectAllChildren(shown);
    await navigator.clipboard.writeText(text);
    button.dataset.done = session.caption("copied");
  };
  return [
    dismissal(session),
    deed(session, "copy", (event) => void copy(event).catch(() => null), "primary"),
  ];
}

export function sharePanel(session: Session): TemplateResult {
  const link = session.ask("share", {});
  const local = location.protocol === "file:";
  const text = local ? `#${link}`.replace(/^#play\//, "") : new URL(`#${link}`, location.href).href;
  return sheet(
    session.caption("share"),
    html`${about(session, local ? "shareCode" : "shareLink")}
      <input id="shared" readonly aria-labelledby="dialog-title" .value=${text} />`,
    copyButtons(session, text),
  );
}

export function resultPanel(session: Session): TemplateResult {
  const link = location.protocol === "file:" ? "" : `\n${new URL("#daily", location.href).href}`;
  return sheet(
    session.caption("shareResult"),
    html`<p id="shared" class="card shared-result">${session.result + link}</p>`,
    copyButtons(session, session.result + link),
  );
}

function control(id: string): HTMLInputElement | HTMLSelectElement {
  return document.getElementById(id) as HTMLInputElement | HTMLSelectElement;
}

/** Only a chapter can begin a range, and the range ends no earlier. */
function fitRange(): void {
  const first = Number(control("first").value) || Infinity;
  const last = control("last") as HTMLSelectElement;
  last.disabled = first === Infinity;
  for (const option of last.options) option.disabled = Number(option.value) < first;
  last.value = last.disabled ? "" : String(first);
}

export function printPanel(session: Session): TemplateResult {
  const printing = (name: Paper) => () => {
    const [first, last, seed, copies] = [
      control("first"),
      control("last"),
      control("worksheet"),
      control("copies"),
    ];
    const isHandout = name === "lesson" || name === "questions";
    if (!isHandout && !(seed.reportValidity() && copies.reportValidity())) return;
    const page = session.ask("paper", {
      name,
      chapters: last.disabled ? first.value : `${first.value}-${last.value}`,
      seed: seed.value,
      copies: Number(copies.value) > 1 ? String(Number(copies.value)) : "",
    });
    if (page) print(page);
  };
  const chapters = session
    .ask("chapters", {})
    .map((title, index) => html`<option value=${index + 1}>${index + 1}. ${title}</option>`);
  return sheet(
    session.caption("paper"),
    html`<label
        >${session.caption("whatToPrint")}
        <select id="first" @change=${fitRange}>
          <option value="">${session.caption("wholeLesson")}</option>
          <option value="lecture">${session.caption("lecture")}</option>
          ${chapters}
        </select></label
      >
      <label
        >${session.caption("upToChapter")}
        <select id="last" disabled>
          <option value="" hidden></option>
          ${chapters}
        </select></label
      >
      <div class="buttons">
        ${deed(session, "printLesson", printing("lesson"))}
        ${deed(session, "printWithoutAnswers", printing("questions"))}
      </div>
      <hr />
      ${about(session, "aboutWorksheets")}
      <label
        >${session.caption("sheetNumber")}
        <input id="worksheet" required inputmode="numeric" pattern="[0-9]{1,19}" value=${firstWorksheet}
      /></label>
      <label
        >${session.caption("copies")} <input id="copies" required type="number" min="1" max="100" value="1"
      /></label>
      <div class="buttons">
        ${deed(session, "printWorksheet", printing("worksheet"))}
        ${deed(session, "printAnswers", printing("answers"))}
      </div>`,
    dismissal(session, "close", "primary"),
  );
}

export function dataPanel(session: Session): TemplateResult {
  const { engine } = session;
  const takeIn = (text: string) => {
    const cause = engine.importData(text);
    if (cause === null) void session.beginAgain("records", "dataImported");
    else session.send({ type: "report", name: "said", text: cause });
  };
  const choose = () => {
    session.openPanel(null);
    chooseFile(session, (file) => {
      readFile(session, file, takeIn);
    });
  };
  return sheet(
    session.caption("yourDataTitle"),
    html`${about(session, "aboutYourData")}
      <div class="buttons">
        ${deed(session, "exportData", () => {
          download("hanoi-data.json", engine.exportData());
        })}
        ${deed(session, "importData", choose)}
        ${deed(session, "clearData", () => {
          session.openPanel("clear");
        })}
      </div>`,
    dismissal(session, "close", "primary"),
  );
}

export function clearPanel(session: Session): TemplateResult {
  const clear = () => {
    session.engine.clearData();
    forgetWork();
    void session.beginAgain("", "dataCleared");
  };
  return sheet(session.caption("yourDataTitle"), about(session, "aboutClearing"), [
    deed(session, "confirmClearing", clear, "warning"),
    dismissal(session, "cancel", "primary"),
  ]);
}
