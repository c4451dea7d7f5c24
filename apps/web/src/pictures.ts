import { html, nothing, type TemplateResult } from "lit-html";
import type { PictureName } from "./messages.ts";
import { frameOf, paint } from "./paint.ts";
import type { Session } from "./session.ts";

/** Without a description it is decoration, which a screen reader passes over. */
export function picture(name: PictureName, index = 0, description = ""): TemplateResult {
  return html`<canvas
    class="picture ${name}-picture"
    data-name=${name}
    data-index=${index}
    role=${description ? "img" : nothing}
    aria-label=${description || nothing}
    aria-hidden=${description ? nothing : "true"}
  ></canvas>`;
}

/** Lays real text and buttons over the parts of a picture. */
function place(canvas: HTMLCanvasElement, places: number[][]): void {
  canvas.parentElement?.querySelectorAll<HTMLElement>(".placed").forEach(({ style }, index) => {
    ["x", "y", "width", "height"].forEach((name, part) => {
      style.setProperty(`--${name}`, `${(places[index]?.[part] ?? 0).toString()}px`);
    });
  });
}

export function drawPictures(session: Pick<Session, "ask">): void {
  for (const canvas of document.querySelectorAll<HTMLCanvasElement>("canvas.picture")) {
    const ask = () => {
      const frame = frameOf(canvas);
      const name = canvas.dataset.name as PictureName;
      return { frame, ...session.ask("picture", { ...frame, name, index: Number(canvas.dataset.index) }) };
    };
    let drawn = ask();
    const wanted = drawn.wantedHeight === undefined ? "" : `${drawn.wantedHeight.toString()}px`;
    if (wanted !== canvas.style.getPropertyValue("--wanted")) {
      canvas.style.setProperty("--wanted", wanted);
      drawn = ask();
    }
    paint(canvas, drawn.frame, drawn.scene);
    if (drawn.places) place(canvas, drawn.places);
  }
}
