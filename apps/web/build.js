// Makes the one file that is the page. Usage: node build.js MODULE.wasm PAGE.html
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [modulePath, pagePath] = process.argv.slice(2);
if (!modulePath || !pagePath) throw new Error("Usage: node build.js MODULE.wasm PAGE.html");

/** @type {import("esbuild").Plugin} */
const embedding = {
  name: "embedding",
  setup(bundler) {
    bundler.onResolve({ filter: /^hanoi:worker$/ }, ({ path }) => ({ path, namespace: "hanoi" }));
    bundler.onLoad({ filter: /./, namespace: "hanoi" }, async () => ({
      contents: await bundle("src/engine/worker.ts"),
      loader: "text",
    }));
  },
};

/** @param {string} entry @returns {Promise<string>} */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    charset: "utf8",
    target: ["chrome100", "firefox115", "safari16.4"],
    plugins: [embedding],
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} text @returns {string} */
function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const [script, style] = await Promise.all([bundle("src/main.ts"), bundle("src/style.css")]);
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
const notices = ["../../LICENSE", "../../packaging/notices/page.txt"].map((path) =>
  readFileSync(path, "utf8"),
);
// As data, which the browser neither hashes nor parses.
const module = gzipSync(readFileSync(modulePath), { level: 9 }).toString("base64");
const tail = `<script id="module" type="application/gzip">${module}</script>\n<script>${script}</script>\n<!--\n${notices.join("\n\n")}-->\n`;
writeFileSync(
  pagePath,
  readFileSync("index.html", "utf8").replace(/<\/head>|<\/body>/g, (end) =>
    end === "</head>" ? head + end : tail + end,
  ),
);
