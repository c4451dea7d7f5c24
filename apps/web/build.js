// Makes the one file that is the page. Usage: node build.js MODULE.wasm PAGE.html
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [modulePath, pagePath] = process.argv.slice(2);
if (!modulePath || !pagePath) throw new Error("Usage: node build.js MODULE.wasm PAGE.html");

/** @param {string} entry @returns {Promise<string>} */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: ["chrome100", "firefox115", "safari16.4"],
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} text @returns {string} */
function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const [script, style, worker] = await Promise.all([
  bundle("src/main.ts"),
  bundle("src/style.css"),
  bundle("src/engine/worker.ts"),
]);
// A frame that prints the handout inherits the policy. This is its style as src/print/page.cpp writes it.
const printStyle = "\n" + readFileSync("../../content/print.css", "utf8");
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)} ${hashOf(printStyle)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${style}</style>\n`;
// The page is all ASCII, which a browser decodes faster.
const notices = ["../../LICENSE", "../../packaging/notices/page.txt"]
  .map((path) => readFileSync(path, "utf8"))
  .join("\n\n")
  .replace(/[&<\P{ASCII}]/gu, (sign) => `&#${String(sign.codePointAt(0))};`);

/** @param {string} id @param {Buffer[]} pieces @returns {string} */
function packed(id, ...pieces) {
  const base64 = gzipSync(Buffer.concat(pieces), { level: 9 }).toString("base64");
  return `<script id="${id}" type="application/gzip">${base64}</script>\n`;
}

// cmake/Languages.cmake writes them.
const tables = join(pagePath, "../languages");
const languages = readdirSync(tables)
  .map((code) => packed(`language-${code}`, Buffer.from(`${code}\n`), readFileSync(join(tables, code))))
  .join("");
/** @type {Record<string, string>} */
const parts = {
  "</head>": head + "</head>",
  // The browser neither hashes nor parses these. They come before the message for a browser that cannot
  // play, so that a slow network does not show it.
  "<!-- data -->": `${packed("module", readFileSync(modulePath))}<script id="worker" type="text/plain">${worker}</script>`,
  // The script does not wait for the languages.
  "</body>": `<script>${script}</script>\n${languages}<template id="notices">\n${notices}</template>\n</body>`,
};
writeFileSync(
  pagePath,
  readFileSync("index.html", "utf8").replace(/<\/head>|<!-- data -->|<\/body>/g, (mark) => parts[mark] ?? ""),
);
