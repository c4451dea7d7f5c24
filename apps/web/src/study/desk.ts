// The researcher's page: a plan becomes the participants' file, and their results one table.
import { html, nothing, type TemplateResult } from "lit-html";
import { decode } from "../engine/workers.ts";
import { chooseFiles, download, type Choice } from "../files.ts";
import { chosen, dropped, handIns, type Found } from "../hand_ins.ts";
import { icon } from "../icons.ts";
import type { Caption, HandedIn } from "../messages.ts";
import { message, textOf } from "../parts.ts";
import { picture } from "../pictures.ts";
import type { Session } from "../session.ts";
import type { StudyView } from "../view.ts";
import type { Collected, Decoded, PlanPreview } from "./messages.ts";

const trialsAtOnce = 48;
/** No plan and no participant's file is larger, so such a file is not read. */
const mostBytes = 2 ** 26;
const example = `puzzle,max_moves,time_limit,practice,help,instructions,condition
2,,,yes,yes,,warm-up
classic/3/ABC/CCA,20,120,no,no,Now use as few moves as you can.,position
4,30,180,no,no,,tower
`;

const options = { stopAfter: "", shuffle: "", first: 0 };
let plan: Decoded | null = null;
let preview: PlanPreview | null = null;
let collected: Collected | null = null;

async function decoded(files: Omit<HandedIn, "student">[], content: Blob[]): Promise<Decoded[]> {
  const texts = await decode(content.map((blob) => (blob.size > mostBytes ? new Blob() : blob)));
  return Promise.all(
    files.map(async ({ file, fault }, index) => {
      const [blob = new Blob(), text] = [content[index], texts[index]];
      if (typeof text !== "string") return { file, fault: "unreadable", size: 0, head: [], text: "" };
      return {
        file,
        fault,
        size: blob.size,
        head: [...new Uint8Array(await blob.slice(0, 16).arrayBuffer())],
        text,
      };
    }),
  );
}

function showPlan(session: Session, changes: Partial<typeof options>): void {
  Object.assign(options, changes);
  preview = plan && session.ask("plan", { ...plan, ...options, count: trialsAtOnce });
  session.send({ type: "report", name: "said", text: preview?.message.headline ?? "" });
}

async function takePlan(session: Session, file: File): Promise<void> {
  [plan = null] = await decoded([{ file: file.name, fault: null }], [file]);
  showPlan(session, { first: 0 });
}

async function takeResults(session: Session, found: Found[] | Promise<Found[]>): Promise<void> {
  const { files, content } = await handIns(await found, session.constants.archives);
  collected = session.ask("collect", { files: await decoded(files, content) });
  session.send({ type: "report", name: "said", text: collected.message.headline });
  document.querySelector(".collected")?.scrollIntoView({ block: "nearest" });
}

/** Cells that are pasted are a plan, and so is a lone table that is not named as results are. */
export function takeForStudy(session: Session, data: DataTransfer): void {
  const [file = new File([data.getData("text")], ""), another] = data.files;
  const isFolder = data.items[0]?.webkitGetAsEntry()?.isDirectory ?? false;
  if (another || isFolder || /\.(zip|json)$|\.(trials|moves)\b/i.test(file.name))
    void takeResults(session, dropped(data));
  else void takePlan(session, file);
}

/** This very page as it was loaded, with the plan as data, which the page's policy need not allow. */
function participantsFile(forPage: string): string {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  for (const name of ["style", "class"]) page.removeAttribute(name);
  for (const part of page.querySelectorAll("#app, #speech")) part.replaceChildren();
  page.querySelector("iframe")?.remove();
  page.querySelector("#needs")?.removeAttribute("hidden");
  const data = { id: "plan", type: "application/json", textContent: forPage };
  page.querySelector("#module")?.before(Object.assign(document.createElement("script"), data));
  return `<!doctype html>\n${page.outerHTML}`;
}

function action(session: Session, caption: Caption, act: () => void, style = ""): TemplateResult {
  return html`<button type="button" class=${style} @click=${act}>${session.caption(caption)}</button>`;
}

function saver(
  session: Session,
  caption: Caption,
  name: string,
  text: () => string,
  style = "",
): TemplateResult {
  const save = () => {
    download(name, text());
  };
  return action(session, caption, save, style);
}

function chooser(choice: Choice, use: (files: File[]) => Promise<void>): () => void {
  return () => {
    chooseFiles(choice, (files) => files.length > 0 && use(files));
  };
}

function option(session: Session, name: "stopAfter" | "shuffle"): TemplateResult {
  const change = (event: Event) => {
    showPlan(session, { [name]: textOf(event) });
  };
  return html`<label
    >${session.caption(name)}
    <input inputmode="numeric" autocomplete="off" .value=${options[name]} @input=${change}
  /></label>`;
}

function planCard(
  session: Session,
  { message: summary, trials, previews, forPage }: PlanPreview,
): TemplateResult {
  const { first } = options;
  const turn = (caption: Caption, to: number) => {
    const show = () => {
      showPlan(session, { first: to });
    };
    return to >= 0 && to < trials ? action(session, caption, show) : nothing;
  };
  const name = `${plan?.file.replace(/\.\w+$/, "") ?? ""}.html`.replace(/^\./, "study.");
  return html`<section class="card outcome">
    <div class="title">
      ${message(summary)}
      ${forPage ? saver(session, "downloadPage", name, () => participantsFile(forPage), "primary") : nothing}
    </div>
    <div class="options">${option(session, "stopAfter")} ${option(session, "shuffle")}</div>
    <ol class="previews">
      ${previews.map(
        ({ title, facts, instructions, warning }, index) =>
          html`<li>
            <h3 class="label">${title}</h3>
            <div>
              ${picture("trial-start", first + index)}${icon("forward")}${picture("trial-goal", first + index)}
            </div>
            ${facts.map((fact) => html`<p class="soft">${fact}</p>`)}
            <p dir="auto" class="instructions">${instructions}</p>
            <p class="warning">${warning}</p>
          </li>`,
      )}
    </ol>
    <div class="buttons">
      ${turn("earlierTrials", first - trialsAtOnce)} ${turn("laterTrials", first + trialsAtOnce)}
    </div>
  </section>`;
}

function resultsCard(
  session: Session,
  { message: summary, problems, trials, moves }: Collected,
): TemplateResult {
  return html`<section class="card outcome collected">
    <div class="title">
      ${message(summary)}
      ${trials ? saver(session, "downloadTrials", "trials.csv", () => trials, "primary") : nothing}
      ${moves ? saver(session, "downloadMoves", "moves.csv", () => moves) : nothing}
    </div>
    ${problems.map((problem) => html`<p class="warning">${problem}</p>`)}
  </section>`;
}

export function studyPage(session: Session, view: StudyView): TemplateResult {
  const onePlan = async ([file]: File[]) => file && takePlan(session, file);
  const results = (files: File[]) => takeResults(session, chosen(files));
  return html`<main class="checking desk" tabindex="-1">
    <h1>${session.caption("studyTitle")}</h1>
    <p class="soft">${session.caption("aboutStudy")}</p>
    ${view.message.tone === "warning" ? message(view.message) : nothing}
    <div class="intake">
      <section class="card drop">
        <h2>${session.caption("planStep")}</h2>
        <p>${session.caption("aboutPlan")}</p>
        <div class="buttons">
          ${action(session, "choosePlan", chooser({}, onePlan), preview?.forPage ? "" : "primary")}
          ${saver(session, "examplePlan", "plan.csv", () => example)}
        </div>
      </section>
      <section class="card drop">
        <h2>${session.caption("resultsStep")}</h2>
        <p>${session.caption("aboutResults")}</p>
        <div class="buttons">
          ${action(session, "chooseFiles", chooser({ multiple: true }, results))}
          ${action(session, "chooseFolder", chooser({ webkitdirectory: true }, results))}
        </div>
      </section>
    </div>
    ${collected ? resultsCard(session, collected) : nothing} ${preview ? planCard(session, preview) : nothing}
  </main>`;
}
