import { html, render } from "lit-html";
import type { BoardInput, Frame, Update } from "./messages.ts";
import { frameOf, paint } from "./paint.ts";
import type { Session } from "./session.ts";
import type { Speaker } from "./speaker.ts";

const mainButton = 1;
/** Further frames would hold up the first, so what moves by itself starts after a pause. */
const firstPauseMs = 400;

/** The player's session, or a participant's. */
interface BoardSession extends Pick<Session, "ask"> {
  readonly update: Pick<Update, "board">;
  send(command: { type: "board" } & BoardInput): void;
}

/** The one board, which each page takes in: passes the pointer on, and draws while anything moves. */
export class Board {
  readonly element = Object.assign(document.createElement("div"), { className: "board", tabIndex: 0 });
  private readonly canvas = this.element.appendChild(document.createElement("canvas"));
  private readonly pegs = this.element.appendChild(document.createElement("div"));
  private request = 0;
  private drawn?: Frame;
  private drawnAt: number | null = null;

  /** Without a speaker it is silent. */
  constructor(
    private readonly session: BoardSession,
    private readonly speaker?: Speaker,
  ) {
    this.element.setAttribute("role", "group");
    this.listen();
    new ResizeObserver(() => {
      const { width, height } = this.canvas.getBoundingClientRect();
      if (width !== this.drawn?.width || height !== this.drawn.height) this.draw();
    }).observe(this.canvas);
  }

  /** Call after every answer of the application. */
  refresh(): void {
    this.request ||= requestAnimationFrame(() => {
      this.draw();
    });
  }

  /** Each peg is also a button, for screen readers and voice control. */
  describe(): void {
    const { board } = this.session.update;
    if (!board) return;
    this.element.setAttribute("aria-label", board.name);
    this.element.classList.toggle("playable", board.playable);
    const pick = (peg: number) => () => {
      this.session.send({ type: "board", name: "pick", peg });
    };
    render(
      board.pegs.map(
        (name, peg) =>
          html`<button
            tabindex="-1"
            aria-label=${name}
            ?disabled=${!board.playable}
            @click=${pick(peg)}
          ></button>`,
      ),
      this.pegs,
    );
  }

  draw(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    const before = this.drawnAt;
    this.drawnAt = null;
    if (!this.element.isConnected) return;
    const now = performance.now();
    const isFirst = !this.drawn;
    const frame = (this.drawn = frameOf(this.canvas));
    const focused = this.element.matches(".keys :focus");
    const { scene, animating, cursor, sounds } = this.session.ask("frame", {
      ...frame,
      focused,
      nowMs: now,
      passedMs: now - (before ?? now),
    });
    paint(this.canvas, frame, scene);
    this.element.style.cursor = cursor;
    for (const sound of sounds) this.speaker?.play(sound);
    if (animating && isFirst) {
      setTimeout(() => {
        this.refresh();
      }, firstPauseMs);
    } else if (animating) {
      this.drawnAt = now;
      this.refresh();
    }
  }

  private point(name: "press" | "move" | "release", event: PointerEvent): void {
    const { left, top } = this.canvas.getBoundingClientRect();
    const place = { x: event.clientX - left, y: event.clientY - top };
    this.session.send({ type: "board", name, ...place, finger: event.pointerType !== "mouse" });
  }

  private listen(): void {
    const { element, session } = this;
    const letGo = () => {
      // Later, because the focus also goes while a page is being replaced.
      queueMicrotask(() => {
        session.send({ type: "board", name: "letGo" });
      });
    };
    element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.buttons !== mainButton) {
        letGo();
        return;
      }
      element.setPointerCapture(event.pointerId);
      this.point("press", event);
    });
    element.addEventListener("pointermove", (event) => {
      // A second button comes as a move.
      if (event.buttons > mainButton) letGo();
      else if (event.isPrimary) this.point("move", event);
    });
    element.addEventListener("pointerup", (event) => {
      if (event.isPrimary) this.point("release", event);
    });
    element.addEventListener("pointerleave", () => {
      session.send({ type: "board", name: "leave" });
    });
    element.addEventListener("contextmenu", (event) => {
      if (session.update.board?.playable) event.preventDefault();
    });
    element.addEventListener("pointercancel", letGo);
    element.addEventListener("blur", letGo);
    element.addEventListener("focus", () => {
      this.refresh();
    });
  }
}
