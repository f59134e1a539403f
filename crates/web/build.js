// Builds dist/latpath.html: the engine, its glue, the worker and the page, in one file.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const MOST_BYTES = 3_000_000;
// These levels save a sixth of the file, and make some sweeps take twice as long. The arithmetic keeps its speed.
const BUILT_SMALL = {
  latpath: "s",
  "latpath-text": "z",
  "latpath-judge": "z",
  "regex-automata": "z",
  "regex-syntax": "z",
};

/** @param {string[]} words */
function cargo(...words) {
  const { error, status, stdout } = spawnSync("cargo", words, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (error) throw error;
  // cargo has said why.
  if (status !== 0) process.exit(1);
  return stdout;
}

function buildEngine() {
  const messages = cargo(
    ...["rustc", "--locked", "--release", "--target", TARGET],
    ...Object.entries(BUILT_SMALL).flatMap(([name, level]) => [
      "--config",
      `profile.release.package.${name}.opt-level="${level}"`,
    ]),
    "--message-format=json-render-diagnostics",
    // wasm-bindgen reads a section that a full strip would remove.
    ...["--", "-Cstrip=debuginfo"],
  );
  const [module] = /"[^"]*latpath_web\.wasm"/.exec(messages) ?? [];
  if (module === undefined) throw new Error("cargo built no latpath_web.wasm");
  cargo(
    ...["run", "--locked", "--package", "latpath-bind", "--example", "bind"],
    ...["--", String(JSON.parse(module)), "generated"],
  );
  return gzipSync(readFileSync("generated/engine_bg.wasm"), { level: 9 }).toString("base64");
}

/**
 * esbuild escapes what would end a script or a style element.
 * @param {string} entry
 * @param {Record<string, string>} define
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox114", "safari16.4"],
    write: false,
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const engine = buildEngine();
const script = bundle("page/main.tsx", {
  WORKER_SOURCE: JSON.stringify(bundle("page/engine/worker.ts")),
});
const style = bundle("page/styles/index.css");
// The policy lets nothing else run, and nothing reach the network.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** `NOTICES` names the licence notices of the engine's crates, which a page that is passed on needs. */
function notices() {
  if (!process.env.NOTICES) return "";
  const files = [process.env.NOTICES, "node_modules/preact/LICENSE"];
  const text = files.map((file) => readFileSync(file, "utf8")).join("\n==== preact ====\n\n");
  const json = JSON.stringify(text).replaceAll("<", "\\u003c");
  return `<script id="notices" type="application/json">${json}</script>`;
}

/** @type {Record<string, string>} */
const parts = {
  notices: notices(),
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  style: `<style>${style}</style>`,
  engine: `<script id="engine" type="application/gzip">${engine}</script>`,
  script: `<script>${script}</script>`,
};
const page = readFileSync("page/index.html", "utf8").replace(
  /<!-- (\w+) -->/g,
  (comment, /** @type {string} */ name) => parts[name] ?? comment,
);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, past ${MOST_BYTES}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/latpath.html", page);
console.log(`dist/latpath.html: ${bytes} bytes`);
