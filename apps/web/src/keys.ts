import type { BoardInput, Command } from "./messages.ts";
import type { Session } from "./session.ts";
import type { Button, Film, View } from "./view.ts";

type Deed = Command | Button | null | undefined;

/** A letter of another script, or a sign on the row of digits, is what a US keyboard has in its place. */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const there = /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1];
  if (key.length > 1 && !code.startsWith("Numpad")) return key;
  const foreign = code.startsWith("Key")
    ? /^(?!\p{Script=Latin})\p{L}/u.test(key)
    : !shiftKey && !/^[\w+-]$/.test(key);
  if (there && foreign) return there;
  return key.length > 1 ? key : key.toUpperCase();
}

function withControl(view: View, key: string, shift: boolean): Deed {
  const { undo, redo, open, save, code } = view.actions;
  const [larger, smaller, usual] = view.page.kind === "lesson" ? view.textSizes : [];
  const copies = getSelection()?.isCollapsed ? code : null;
  const keys: Record<string, Deed> = {
    Z: shift ? redo : undo,
    Y: redo,
    O: open,
    S: save,
    C: copies,
    "+": larger,
    "=": larger,
    "-": smaller,
    0: usual,
  };
  return keys[key];
}

function steering(key: string, film?: Film): Deed {
  const names = { ArrowLeft: "back", ArrowRight: "forward", Home: "start", End: "end" } as const;
  if (key in names) return { type: "steer", name: names[key as keyof typeof names] };
  return key === " " ? film?.play : null;
}

export function onBoard(key: string, inFocus: boolean): ({ type: "board" } & BoardInput) | null {
  const peg = Math.max("ABCDEF".indexOf(key), "123456".indexOf(key));
  if (peg >= 0) return { type: "board", name: "pick", peg };
  if (key === "Escape") return { type: "board", name: "letGo" };
  if (!inFocus) return null;
  if (key === "ArrowLeft" || key === "ArrowRight")
    return { type: "board", name: "aim", by: key === "ArrowLeft" ? -1 : 1 };
  return key === " " || key === "Enter" ? { type: "board", name: "pick" } : null;
}

function plain(session: Session, key: string, boardInFocus: boolean): Deed {
  const { view, board } = session.update;
  const { page, actions } = view;
  const film = (page.kind === "play" ? page.watch : page.kind === "lesson" ? page.film : null) ?? undefined;
  if (key === view.mute.key) return view.mute;
  if (key === "F1") return actions.help;
  if (key === "Escape" && page.kind !== "lesson" && !board?.holding) return { type: "close" };
  if (page.kind === "play" && (key === "+" || key === "-"))
    return key === "+" ? page.size.more : page.size.less;
  return (
    Object.values(actions).find((action) => action.key === key && action !== actions.quit) ??
    (film || page.kind === "review" ? steering(key, film) : null) ??
    (board?.playable ? onBoard(key, boardInFocus) : null)
  );
}

/** A presenter's Page Down shows the rest of the text before it goes on. */
function presenting(key: string): Deed {
  if (key === "PageUp") return { type: "turn", name: "retract" };
  for (const area of document.querySelectorAll(".lesson, .lesson .words"))
    if (area.scrollTop + area.clientHeight < area.scrollHeight - 2) {
      area.scrollBy(0, area.clientHeight * 0.8);
      return null;
    }
  return { type: "turn", name: "present" };
}

/** A held key repeats only to step, to undo as far as the first move, or to redo. */
function repeats({ page, actions }: View, deed: NonNullable<Deed>): boolean {
  if ("type" in deed)
    return deed.type === "steer" || deed.type === "turn" || (deed.type === "board" && deed.name === "aim");
  return deed === actions.redo || (deed === actions.undo && !(page.kind === "play" && page.undoBringsBack));
}

export function takeKeys(session: Session, board: HTMLElement, say: (text: string) => void): void {
  // The ring round a column is the board's sign of having the focus.
  board.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") session.send({ type: "board", name: "aim", by: 0 });
  });
  const { classList } = document.documentElement;
  addEventListener("pointerdown", () => {
    classList.remove("keys");
  });
  addEventListener("keydown", (event) => {
    classList.add("keys");
    const { view } = session.update;
    const { target } = event;
    const key = keyOf(event);
    const typing =
      target instanceof HTMLTextAreaElement ||
      (target instanceof HTMLInputElement && target.type !== "range");
    const pressing = target instanceof HTMLButtonElement && (key === " " || key === "Enter");
    if (pressing && event.repeat) event.preventDefault();
    if (view.sheet || session.panel || pressing || event.altKey) return;
    let deed: Deed;
    if (view.page.kind === "lesson" && (key === "PageDown" || key === "PageUp")) {
      event.preventDefault();
      deed = presenting(key);
    } else if (event.ctrlKey || event.metaKey) {
      deed = typing && /[CYZ]/.test(key) ? null : withControl(view, key, event.shiftKey);
    } else if (target === board && key === "ArrowUp") {
      say(session.update.board?.name ?? "");
    } else if (!typing) {
      deed = plain(session, key, target === board);
    }
    if (!deed) return;
    event.preventDefault();
    if (event.repeat && !repeats(view, deed)) return;
    if (!("type" in deed)) session.press(deed);
    else {
      if (deed.type === "board") board.focus();
      session.send(deed);
    }
  });
}
