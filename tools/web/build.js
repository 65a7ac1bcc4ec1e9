// Bundles the page. `make web` runs it: node build.js PARTS SITE CONSTANTS
// PARTS is a folder with the game's files, the runtime's files and the icons. CONSTANTS is JSON.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import * as esbuild from "esbuild";

const [parts, site, json] = process.argv.slice(2);
const constants = Object.fromEntries(
  Object.entries(JSON.parse(json)).map(([name, value]) => [name, JSON.stringify(value)]),
);
const ICONS = ["icon-192.png", "icon-512.png"];
const LICENSED = ["fflate/LICENSE"];

/**
 * @param {"file" | "dataurl"} loader Whether the large parts lie beside the script, or in it.
 * @returns {esbuild.OutputFile[]}
 */
function bundle(loader) {
  return esbuild.buildSync({
    entryPoints: { page: "src/main.js", style: "src/style.css" },
    entryNames: "[name]-[hash]",
    outdir: site,
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    banner: { js: `/*\n${notices()}\n*/` },
    loader: { ".wasm": loader, ".bin": loader },
    alias: { parts: path.resolve(parts) },
    define: { ...constants, IS_ONE_FILE: String(loader === "dataurl") },
    external: ["crypto", "fs", "module", "path", "url"], // the interpreter's, under node
  }).outputFiles;
}

/** The interpreter and fflate have the same licence as the game, with their own notices. */
function notices() {
  const licences = LICENSED.map((file) => fs.readFileSync(`node_modules/${file}`, "utf8"));
  return ["MicroPython: MIT licence, copyright Damien P. George.", "fflate:", ...licences].join(
    "\n",
  );
}

/**
 * @param {esbuild.OutputFile[]} files
 * @param {string} extension
 */
function find(files, extension) {
  const file = files.find((each) => each.path.endsWith(extension));
  if (!file) throw new Error(`esbuild wrote no ${extension} file`);
  return { name: path.basename(file.path), text: file.text };
}

/** @param {string[]} head The tags that load the rest. */
function page(head) {
  return fs.readFileSync("src/index.html", "utf8").replace("<!-- parts -->", () => head.join("\n"));
}

function writeSite() {
  const files = bundle("file");
  for (const file of files) fs.writeFileSync(file.path, file.contents);
  for (const icon of ICONS) fs.copyFileSync(path.join(parts, icon), path.join(site, icon));
  fs.copyFileSync("src/app.webmanifest", path.join(site, "app.webmanifest"));
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'";
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<link rel="manifest" href="app.webmanifest">`,
    `<link rel="icon" href="${ICONS[0]}">`,
    `<link rel="apple-touch-icon" href="${ICONS[0]}">`,
    `<link rel="stylesheet" href="${find(files, ".css").name}">`,
    `<script type="module" src="${find(files, ".js").name}"></script>`,
  ];
  fs.writeFileSync(path.join(site, "index.html"), page(head));
}

/** A browser sees that there is an update by the worker's own text, so that has the edition. */
function writeWorker() {
  const files = fs.readdirSync(site).sort();
  const edition = createHash("sha256");
  for (const file of files) edition.update(fs.readFileSync(path.join(site, file)));
  esbuild.buildSync({
    entryPoints: ["src/worker.js"],
    outdir: site,
    define: { FILES: JSON.stringify(files), EDITION: JSON.stringify(edition.digest("hex")) },
  });
}

function writeOneFile() {
  const files = bundle("dataurl");
  const icon = fs.readFileSync(path.join(parts, ICONS[0]), "base64");
  const head = [
    `<link rel="icon" href="data:image/png;base64,${icon}">`,
    `<style>${find(files, ".css").text}</style>`,
    `<script type="module">${find(files, ".js").text}</script>`,
  ];
  fs.writeFileSync(path.join(site, "pocket-sleuth.html"), page(head));
}

fs.mkdirSync(site, { recursive: true });
writeSite();
writeWorker();
writeOneFile(); // last, since the worker need not keep it
