import type { Frame, Label, Paint, Shape } from "./messages.ts";

type Bounds = [left: number, top: number, right: number, bottom: number];

const usualFontSize = 16;
const capitalHeight = 0.72;
let typeface = "";

/** The room of a canvas in the page's pixels. Figures follow the size of the text around them. */
export function frameOf(canvas: HTMLCanvasElement): Frame {
  const { width, height } = canvas.getBoundingClientRect();
  const style = getComputedStyle(canvas);
  typeface = style.fontFamily;
  return { width, height, unit: parseFloat(style.fontSize) / usualFontSize };
}

function finish(context: CanvasRenderingContext2D, { fill, sideways, pen }: Paint, bounds: Bounds): void {
  if (fill?.[0]) {
    context.fillStyle = fill[0];
    if (fill.length > 1) {
      const [left, top, right, bottom] = bounds;
      const gradient = context.createLinearGradient(
        left,
        top,
        sideways ? right : left,
        sideways ? top : bottom,
      );
      fill.forEach((colour, stop) => {
        gradient.addColorStop(stop / (fill.length - 1), colour);
      });
      context.fillStyle = gradient;
    }
    context.fill();
  }
  if (pen) {
    context.strokeStyle = pen.colour;
    context.lineWidth = pen.width;
    context.setLineDash(pen.dashed ? [3.5 * pen.width, 3 * pen.width] : []);
    context.stroke();
  }
}

function write(context: CanvasRenderingContext2D, label: Label): void {
  context.font = `${label.bold ? "bold" : ""} ${label.size.toString()}px ${typeface}`;
  context.fillStyle = label.colour;
  context.textAlign = label.align;
  context.fillText(label.text, label.at[0], label.at[1] + (label.size * capitalHeight) / 2);
}

function draw(context: CanvasRenderingContext2D, shape: Shape): void {
  if ("text" in shape) {
    write(context, shape);
    return;
  }
  context.beginPath();
  // A round cap would leave a dot at the corner where roundRect ends.
  context.lineCap = "box" in shape ? "butt" : "round";
  if ("box" in shape) {
    const [x, y, width, height, radius] = shape.box;
    context.roundRect(x, y, width, height, Math.max(0, radius));
    finish(context, shape, [x, y, x + width, y + height]);
    return;
  }
  const bounds: Bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of shape.path) {
    context.lineTo(x, y);
    bounds.splice(
      0,
      4,
      Math.min(bounds[0], x),
      Math.min(bounds[1], y),
      Math.max(bounds[2], x),
      Math.max(bounds[3], y),
    );
  }
  if (shape.fill) context.closePath();
  if (shape.path.length > 0) finish(context, shape, bounds);
}

/** With one of the canvas's pixels for each of the screen's. */
export function paint(canvas: HTMLCanvasElement, frame: Frame, scene: Shape[]): void {
  const context = canvas.getContext("2d");
  const width = Math.round(frame.width * devicePixelRatio);
  const height = Math.round(frame.height * devicePixelRatio);
  if (!context || width === 0 || height === 0) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(width / frame.width, 0, 0, height / frame.height, 0, 0);
  context.clearRect(0, 0, frame.width, frame.height);
  context.lineJoin = "round";
  for (const shape of scene) draw(context, shape);
}
