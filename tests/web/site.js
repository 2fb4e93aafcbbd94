// Serves dist/ on localhost under a sub-path, and launches a Chromium to open it in.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

export const DIST = new URL("../../dist/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];

/** Runs the binary and returns its output. The last argument may be an object of options, such as `input`. */
export function parbot(...words) {
  const options = typeof words.at(-1) === "object" ? words.pop() : {};
  return execFileSync(process.env.PARBOT, words, { encoding: "utf8", ...options }).trim();
}

export async function serve() {
  /** Maps a file's name to a function that changes its bytes. If that returns nothing, the file is a 404. */
  const changes = new Map();
  const server = createServer(async (request, response) => {
    const name = request.url.match(/^\/class\/parbot\/([\w.-]*)$/)?.[1].replace(/^$/, "index.html");
    const built = name && (await readFile(new URL(name, DIST)).catch(() => null));
    const bytes = changes.has(name) ? changes.get(name)(built) : built;
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name ?? "")] ?? "text/plain" }).end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  // Emulating a pixel density for one page does not change the size of its canvas, so set it for the whole
  // browser.
  const launch = (density) =>
    chromium.launch({ executablePath, args: [...FLAGS, `--force-device-scale-factor=${density}`] });
  return {
    url: `http://127.0.0.1:${server.address().port}/class/parbot/`,
    launch,
    changes,
    reset: () => changes.clear(),
    close: () => server.close(),
  };
}
