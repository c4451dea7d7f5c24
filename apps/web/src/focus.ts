import type { View } from "./view.ts";

/** Changes whenever the keys belong somewhere else, and says where. */
function placeOf({ page }: View): [scene: string, selector: string] {
  if (page.kind === "study" || page.kind === "records" || page.kind === "check") return [page.kind, "main"];
  if (page.kind === "journey") return [page.kind, ".stop.chosen, .journey:not(:has(.chosen))"];
  if (page.kind === "daily") return [page.kind, ".today .primary"];
  if (page.kind === "review") return [page.kind, ".board"];
  if (page.kind === "play") {
    if (page.result) return ["result", ".result .primary"];
    return page.watch ? ["watch", "input[type=range]"] : ["play", ".board"];
  }
  const { task } = page;
  const scene = `${page.id} ${task?.heading ?? ""}`;
  if (!task?.open) return [scene, page.film && !task ? "input[type=range]" : ".turns .primary"];
  // A field would call up a phone's keyboard over the words that explain it.
  if (task.example !== null && matchMedia("(pointer: fine)").matches) return [scene, ".task input"];
  if (page.code?.output && matchMedia("(pointer: fine)").matches) return [scene, ".code textarea"];
  return [scene, task.buttons.length === 0 ? ".task" : page.film ? "input[type=range]" : ".board"];
}

/** Puts the keys where the next thing is done, and keeps what is new in view. */
export class Focus {
  private scene = "";
  private step = "";
  private reply = "";

  follow(view: View): void {
    const [scene, selector] = placeOf(view);
    if (scene !== this.scene || document.activeElement === document.body)
      document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    if (scene !== this.scene) {
      const row = document.querySelector<HTMLElement>(".replayed button, .stop.chosen");
      row?.focus();
      row?.scrollIntoView({ block: "center" });
    }
    this.scene = scene;

    const lesson = view.page.kind === "lesson" ? view.page : null;
    const step = lesson?.id ?? "";
    const reply = lesson?.task?.replyHtml ?? "";
    if (step !== this.step)
      for (const area of document.querySelectorAll(".lesson, .words")) area.scrollTo(0, 0);
    else if (reply && reply !== this.reply)
      document.querySelector(".task")?.scrollIntoView({ block: "nearest" });
    Object.assign(this, { step, reply });

    const slip = document.querySelector<HTMLElement>(".slips .chosen");
    slip?.parentElement?.scrollTo(0, slip.offsetTop - slip.parentElement.clientHeight / 3);
  }
}
