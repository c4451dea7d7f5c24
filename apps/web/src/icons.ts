import { html, type TemplateResult } from "lit-html";

/** Paths in a square of 24. */
const paths = {
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  down: "M6 9.5l6 6 6-6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  minus: "M5.5 12h13",
  plus: "M5.5 12h13M12 5.5v13",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1 .6-1.7 1.2-1.7 2.5M12 18.5v.1",
  share: "M12 15V4M8 7.5l4-4 4 4M6 12H5v8h14v-8h-1",
  sound: "M3 9h3.5L12 4.5v15L6.5 15H3zM15.8 9.2a4.5 4.5 0 0 1 0 5.6M18.8 6a9 9 0 0 1 0 12",
  muted: "M3 9h3.5L12 4.5v15L6.5 15H3zM16 9.2l5.6 5.6M21.6 9.2L16 14.8",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  tick: "M6 12.5l4 4 8-9",
  cross: "M7 7l10 10M17 7L7 17",
  star: "M12 2.5l2.9 6.2 6.7.8-4.9 4.6 1.3 6.7-6-3.3-6 3.3 1.3-6.7-4.9-4.6 6.7-.8z",
};

export type Icon = keyof typeof paths;

export function icon(name: Icon, style = ""): TemplateResult {
  return html`<svg class="icon ${name}-icon ${style}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${paths[name]}></path>
  </svg>`;
}
