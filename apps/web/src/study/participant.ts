// A page that has a plan inside is that study, and nothing else.
import { render } from "lit-html";
import { Board } from "../board.ts";
import { loadEngine } from "../engine/engine.ts";
import { download } from "../files.ts";
import { keyOf, onBoard } from "../keys.ts";
import { drawPictures } from "../pictures.ts";
import { speakWantedLanguage } from "../session.ts";
import { showTheme } from "../theme.ts";
import { studyScreen, type Hands } from "./screens.ts";
import { StudySession } from "./session.ts";

type Say = (text: string) => void;

function takeKeys(session: StudySession, board: HTMLElement, say: Say): void {
  const { classList } = document.documentElement;
  addEventListener("pointerdown", () => {
    classList.remove("keys");
  });
  board.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") session.send({ type: "board", name: "aim", by: 0 });
  });
  addEventListener("keydown", (event) => {
    classList.add("keys");
    const key = keyOf(event);
    // A key that is still down must not begin the next trial.
    if (event.repeat && event.target instanceof HTMLButtonElement && key !== "Tab") event.preventDefault();
    const { view, board: shown } = session.update;
    if (!shown?.playable || view.question || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === "ArrowUp") say(shown.name);
    const command = onBoard(key, event.target === board);
    if (!command) return;
    event.preventDefault();
    if (event.repeat && command.name !== "aim") return;
    board.focus();
    session.send(command);
  });
}

function watchAttention(session: StudySession): void {
  for (const [type, name] of [
    ["blur", "focus-lost"],
    ["focus", "focus-back"],
  ] as const)
    addEventListener(type, ({ timeStamp }) => {
      session.send({ type: "note", name }, timeStamp);
    });
  document.addEventListener("visibilitychange", ({ timeStamp }) => {
    session.send({ type: "note", name: document.hidden ? "hidden" : "shown" }, timeStamp);
  });
  addEventListener("beforeunload", (event) => {
    if (session.update.underWay) event.preventDefault();
  });
  // A file that was dropped would take the place of the page.
  for (const type of ["dragover", "drop"])
    addEventListener(type, (event) => {
      event.preventDefault();
    });
}

function forgetIdInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("participant");
  history.replaceState(null, "", address);
}

export async function takeStudy(plan: string, root: HTMLElement, say: Say): Promise<void> {
  const advance = () => {
    session.send({ type: "advance" });
  };
  const engine = await loadEngine({
    jobDone: advance,
    storeChanged: advance,
    crashed: () => {
      location.reload();
    },
  });

  await speakWantedLanguage(engine, "handleStudy");

  const hands: Hands = {
    enter(name) {
      session.send({ type: "enter", name });
    },
    press(name) {
      if (name !== "start") {
        session.send({ type: "press", name });
        return;
      }
      // The puzzle is drawn in one frame, which is on the screen when the next begins.
      requestAnimationFrame(() => {
        if (session.update.view.screen === "trial") return;
        session.send({ type: "press", name });
        board.draw();
        requestAnimationFrame(() => {
          session.send({ type: "shown" }, performance.now());
        });
      });
    },
  };

  let place = "";
  const session = new StudySession(engine, (update) => {
    board.refresh();
    if (!update) return;
    const { view } = update;
    showTheme(update);
    render(studyScreen(view, hands, board.element), root);
    board.describe();
    drawPictures(session);
    const dialog = root.querySelector("dialog");
    if (!view.question) dialog?.close();
    else if (!dialog?.open) dialog?.showModal();

    const before = place;
    place = view.screen + view.title;
    if (place !== before) {
      root.querySelector("main")?.scrollTo(0, 0);
      root.querySelector<HTMLElement>("input, .board, .primary")?.focus({ preventScroll: true });
      if (before && view.screen === "welcome") forgetIdInAddress();
      say([view.label, view.title, ...view.paragraphs, view.message.headline, view.goals?.name].join(" "));
    } else {
      say(update.spoken);
    }
    if (update.download) download(update.download.file, update.download.text);
  });
  const board = new Board(session);

  session.begin(JSON.parse(plan) as object);
  document.title = session.update.product;
  document.documentElement.lang = session.update.language;
  const id = new URLSearchParams(location.search).get("participant");
  if (id) hands.enter(id);

  takeKeys(session, board.element, say);
  watchAttention(session);
  addEventListener("storage", advance);
  addEventListener("resize", advance);
}
