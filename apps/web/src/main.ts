import { Address, linkInAddress } from "./address.ts";
import { loadEngine } from "./engine/engine.ts";
import { fulfil, takeFiles } from "./files.ts";
import { takeKeys } from "./keys.ts";
import { Screen } from "./screen.ts";
import { Session, speakWantedLanguage } from "./session.ts";
import { takeStudy } from "./study/participant.ts";

const iconDelayMs = 300;

function part(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(id);
  return found;
}

/** As a new node, so that the same sentence is heard twice. */
function say(text: string): void {
  if (text) part("speech").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

async function start(): Promise<void> {
  const engine = await loadEngine({
    jobDone: () => {
      session.send({ type: "advance" });
    },
    storeChanged: () => {
      engine.restart();
      void session.beginAgain("", "dataCleared");
    },
    crashed: () => {
      engine.restart();
      void session.beginAgain("", "startedAgain");
    },
  });
  await speakWantedLanguage(engine);
  const session = new Session(engine, (update) => {
    screen.board.refresh();
    if (!update) return;
    screen.show();
    address.show(update.link);
    say(update.spoken);
    if (update.request) fulfil(session, update.request);
  });
  const screen = new Screen(session, part("app"));
  const address = new Address(session);

  session.begin(linkInAddress());

  takeKeys(session, screen.board.element, say);
  takeFiles(session);
  // Hiding also stores the clock, and is the last thing that a tab is sure to hear.
  document.addEventListener("visibilitychange", () => {
    session.send({ type: "cover", name: "hiding", covered: document.hidden });
  });
  // The board comes first.
  setTimeout(() => {
    document
      .querySelector("link[rel=icon]")
      ?.setAttribute("href", document.querySelector<HTMLCanvasElement>(".logo-picture")?.toDataURL() ?? "");
  }, iconDelayMs);
}

part("needs").hidden = true;
const plan = document.getElementById("plan")?.textContent;
(plan ? takeStudy(plan, part("app"), say) : start()).catch((error: unknown) => {
  part("needs").hidden = false;
  console.warn(error);
});
