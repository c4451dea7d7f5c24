import type { Engine } from "../engine/engine.ts";
import { Exchange } from "../exchange.ts";
import type { Questions } from "../messages.ts";
import { prefersDark, prefersStillness } from "../session.ts";
import type { StudyCommand, StudyUpdate } from "./messages.ts";

/** The shell's side of a participant's study: sends it commands with their times. */
export class StudySession extends Exchange<StudyUpdate> {
  private input?: Event;

  constructor(
    private readonly engine: Engine,
    show: (update: StudyUpdate | null) => void,
  ) {
    super(show);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "click", "keydown"])
      addEventListener(type, (event) => (this.input = event), { capture: true });
  }

  begin(plan: object): void {
    const system = () =>
      ({ type: "system", dark: prefersDark.matches, reducedMotion: prefersStillness.matches }) as const;
    this.send({ ...plan, ...system() });
    for (const preference of [prefersDark, prefersStillness])
      preference.addEventListener("change", () => {
        this.send(system());
      });
  }

  ask<Type extends keyof Questions>(type: Type, question: Questions[Type][0]): Questions[Type][1] {
    return this.engine.call({ type, ...question }, "handleStudy") as Questions[Type][1];
  }

  send(command: StudyCommand, at = this.inputTime()): void {
    this.receive(this.engine.call({ ...command, at }, "handleStudy") as StudyUpdate | null);
  }

  /** The input that is being handled knows when it happened, however long it has waited for the page. */
  private inputTime(): number {
    return this.input && this.input.eventPhase !== Event.NONE ? this.input.timeStamp : performance.now();
  }
}
