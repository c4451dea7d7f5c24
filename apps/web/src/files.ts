// Files, the clipboard and the printer.
import { dropped, readable } from "./hand_ins.ts";
import { checkText, checkWork } from "./pages/check.ts";
import type { Update } from "./messages.ts";
import type { Session } from "./session.ts";
import { takeForStudy } from "./study/desk.ts";

/** Anything longer goes straight to a Worker, as a file does. */
const longestLink = 2 ** 20;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

export type Choice = Partial<Pick<HTMLInputElement, "multiple" | "webkitdirectory">>;

/** Gives none if the user cancels. The input waits in the page, where it is safe from the garbage collector. */
export function chooseFiles(choice: Choice, use: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, ...choice });
  const close = () => {
    input.remove();
    use([...(input.files ?? [])]);
  };
  input.addEventListener("change", close);
  input.addEventListener("cancel", close);
  document.body.append(input);
  input.click();
}

/** The clock stops meanwhile. */
export function chooseFile(session: Session, use: (file: File) => void): void {
  chooseFiles({}, ([file]) => {
    session.send({ type: "cover", name: "hiding", covered: false });
    if (file) use(file);
  });
  session.send({ type: "cover", name: "hiding", covered: true });
}

/** A FileReader, unlike File.text(), follows the byte-order mark of UTF-16. */
export function readFile(session: Session, file: File, use: (text: string) => void): void {
  const reader = new FileReader();
  reader.addEventListener("loadend", () => {
    if (typeof reader.result === "string") use(reader.result);
    else session.send({ type: "report", name: "unreadable", text: reader.error?.message ?? file.name });
  });
  reader.readAsText(file);
}

export function openFile(session: Session, file: File): void {
  void readable(file, session.constants.archives).then((text) => {
    session.send({ type: "open", name: file.name, content: [text] });
  });
}

/** Where the browser keeps the clipboard to itself, the panel for sharing shows the text to copy by hand. */
async function copyCode(session: Session, code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    session.send({ type: "report", name: "copied", text: code });
  } catch {
    session.openPanel("share");
  }
}

export function print(page: string): void {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "paper",
    srcdoc: page,
    tabIndex: -1,
  });
  frame.setAttribute("aria-hidden", "true");
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

export function fulfil(session: Session, { action, text, file }: NonNullable<Update["request"]>): void {
  if (action === "open") {
    chooseFile(session, (file) => {
      openFile(session, file);
    });
  } else if (action === "save") {
    download(file, text);
    if (session.update.view.page.kind !== "check")
      session.send({ type: "report", name: "saved", text: file });
  } else if (action === "code") {
    void copyCode(session, text);
  } else if (action === "daily") {
    session.result = text;
    session.openPanel("result");
  }
}

/** What is pasted or dropped anywhere but into a field is opened. */
export function takeFiles(session: Session): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const file = data?.files[0];
    const text = data?.getData("text");
    if (
      !file &&
      (!text || event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement)
    )
      return;
    event.preventDefault();
    if (data && session.update.view.page.kind === "check") {
      if (file) checkWork(session, dropped(data));
      else checkText(session, data.getData("text"));
    } else if (data && session.update.view.page.kind === "study") takeForStudy(session, data);
    else if (file) openFile(session, file);
    else if (text && session.update.view.sheet?.kind === "newGame") session.send({ type: "propose", text });
    else if (text && text.length > longestLink) openFile(session, new File([text], ""));
    else if (text) session.send({ type: "open", name: "", text });
  };
  addEventListener("paste", (event) => {
    take(event, event.clipboardData);
  });
  addEventListener("drop", (event) => {
    take(event, event.dataTransfer);
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
}
