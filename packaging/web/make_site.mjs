// Usage: node make_site.mjs INSTALLED SITE
// Makes the folder of static files SITE, from the files that `cmake --install` has put in INSTALLED.
//
// The large files are packs, compressed with gzip. A pack is one line of JSON, which lists each file's path and size,
// followed by the files. They do not end in .gz, because some hosts would then unpack them on the way.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const [installed, site] = process.argv.slice(2);
const pageFolder = path.join(import.meta.dirname, "../../game/browser/page");
const read = (...parts) => fs.readFileSync(path.join(...parts));
const run = (program, options, input) => execFileSync(program, options, { input, maxBuffer: 1 << 30 });

function listFiles(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
}

function write(name, bytes) {
  fs.mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
  fs.writeFileSync(path.join(site, name), bytes);
}

function hashOf(contents) {
  return contents.reduce((hash, bytes) => hash.update(bytes), createHash("sha256")).digest("hex").slice(0, 12);
}

function writeCompressed(name, bytes) {
  const plain = path.join(installed, "uncompressed");
  fs.writeFileSync(plain, bytes);
  const compressed = run("zopfli", ["--i1", "-c", plain]);
  const file = `data/${name}-${hashOf([bytes])}.bin`;
  write(file, compressed);
  return { path: file, size: compressed.length };
}

function writePack(name, files) {
  const index = JSON.stringify(files.map(([file, bytes]) => ["/assets/" + file, bytes.length]));
  return writeCompressed(name, Buffer.concat([Buffer.from(index + "\n"), ...files.map(([, bytes]) => bytes)]));
}

/** Returns a font with only the given characters. The game uses no hints, kerning or shaping. */
function subset(font, characters) {
  const output = path.join(installed, "subset.ttf");
  const codes = [...characters].map((character) => character.codePointAt(0).toString(16)).join();
  run("hb-subset", [path.join(installed, "assets", font), `--unicodes=20-7e,a0-ff,${codes}`, "--no-hinting",
                    "--drop-tables+=GSUB,GPOS,GDEF,kern,MATH", "--name-IDs=*", "--notdef-outline", `--output-file=${output}`]);
  return read(output);
}

const assets = listFiles(path.join(installed, "assets")).map((name) => [name, read(installed, "assets", name)]);
const isFont = ([name]) => name.startsWith("fonts/");
const isJapaneseFont = ([name]) => name.startsWith("fonts/VL-");
const latinFonts = assets.filter((file) => isFont(file) && !isJapaneseFont(file));
// The first fonts have the characters of the English game, and of the list of mods, which names each language.
const firstText = assets.filter(([name]) => /^(base|interface)\/.*toml$|\/mod\.toml$/.test(name)).map(([, bytes]) => bytes.toString());
const firstCharacters = new Set(firstText.join("") + "…\ufffd");

fs.rmSync(site, { recursive: true, force: true });
const release = {
  program: writeCompressed("program", read(installed, "game.wasm")),
  assets: writePack("assets", [
    ...assets.filter((file) => !isFont(file)),
    ...assets.filter(isFont).map(([name]) => [name, subset(name, firstCharacters)]),
  ]),
  full_fonts: writePack("full-fonts", latinFonts),
  japanese_fonts: writePack("japanese-fonts", assets.filter(isJapaneseFont)),
};

const pages = ["index.html", "text.html", "manifest.json"];
const scripts = [
  ...listFiles(pageFolder).filter((name) => ![...pages, "service_worker.js"].includes(name)).map((name) => [name, read(pageFolder, name)]),
  ["program.js", read(installed, "game.mjs")],
  ["release.js", `export const release = ${JSON.stringify(release)};\n`],
];
const app = "app-" + hashOf([...scripts.map(([, bytes]) => bytes), ...pages.map((name) => read(pageFolder, name))]);
for (const [name, bytes] of scripts) write(`${app}/${name}`, bytes);
for (const name of pages) write(name, read(pageFolder, name).toString().replaceAll("@APP@", app));

const icon = run("pngtopnm", ["-mix", "-background=#05060e", path.join(import.meta.dirname, "../undergleam.png")]);
for (const factor of [2, 4]) write(`icon-${128 * factor}.png`, run("pnmtopng", [], run("pamenlarge", [`${factor}`], icon)));

const lists = {
  NEEDED: [release.program.path, release.assets.path, ...scripts.map(([name]) => `${app}/${name}`)],
  ON_DEMAND: [release.full_fonts.path, release.japanese_fonts.path],
  PAGES: [...pages, "icon-256.png", "icon-512.png"],
};
write("service_worker.js", read(pageFolder, "service_worker.js").toString().replace(/"@(\w+)@"/g, (_, list) => JSON.stringify(lists[list])));
fs.cpSync(path.join(installed, "docs/licences"), path.join(site, "licences"), { recursive: true });
