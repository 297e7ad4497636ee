// The command and the browser, for tests. SEASTACK names the binary and CHROMIUM the browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const NARROW = { width: 380, height: 640 };

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const binary = process.env.SEASTACK ?? here("../../target/debug/seastack");

export const seastack = (...args) => execFileSync(binary, args, { encoding: "utf8" });

/** A new folder, which is removed when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "seastack-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a command that serves the viewer, and returns its address and a way to stop it. */
export async function start(...args) {
  const server = spawn(binary, args, { stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface(server.stdout);
  const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  if (!url) throw new Error(`seastack ${args[0]} ended before it gave an address`);
  const ended = once(server, "exit");
  return { url, stop: () => (server.kill(), ended) };
}

/** Runs `use` on the viewer of `path`, once that has drawn the address `hash`. */
export async function view(path, use, { hash = "", viewport } = {}) {
  const server = await start("view", path);
  const open = async (page, errors) => {
    await page.goto(server.url + hash);
    await settled(page);
    await use(page, errors, server);
  };
  await withPage(server.url, open, viewport).finally(server.stop);
}

/** Runs `use` on a page, and fails if that logs an error or asks for anything outside `url`. */
export async function withPage(url, use, viewport = { width: 640, height: 400 }) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  try {
    const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
    page.setDefaultTimeout(120_000);
    const errors = [];
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => {
      const address = request.url().replace(/^blob:/, "");
      if (!address.startsWith(url) && !address.startsWith("data:"))
        errors.push(`asked for ${address}`);
    });
    await use(page, errors);
    if (errors.length > 0) throw new Error(errors.join("\n"));
  } finally {
    await browser.close();
  }
}

/** Waits until the viewer has drawn all that it wants to. */
export async function settled(page) {
  await page.evaluate(
    () => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 50)),
  );
  await page.waitForFunction(() => document.body.dataset.state !== "loading", null, {
    polling: 200,
  });
}

export async function press(page, selector) {
  await page.click(selector);
  await settled(page);
}

/** Holds a key down for so many seconds; with none, taps it. */
export async function hold(page, key, seconds = 0) {
  await page.keyboard.press(key, { delay: 1000 * seconds });
  await settled(page);
}

export async function goTo(page, hash) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await settled(page);
}

/** The numbers under a key of the page's address, such as `eye`. */
export async function inAddress(page, key) {
  const hash = await page.evaluate(() => location.hash);
  return new URLSearchParams(hash.slice(1)).get(key).split(",").map(Number);
}

export const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));

/** The panels and controls that leave the window, or that another covers. */
export function clashes(page) {
  return page.evaluate(() => {
    const parts = [...document.querySelectorAll(".panel, #steering, #scale, footer")];
    const boxes = parts
      .filter((part) => part.checkVisibility())
      .map((part) => [part.id || part.tagName, part.getBoundingClientRect()]);
    const overlap = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isOut = (box) =>
      box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    return boxes
      .filter(
        ([, box]) => isOut(box) || boxes.some(([, other]) => other !== box && overlap(box, other)),
      )
      .map(([name]) => name);
  });
}

/** A picture of the page. With SCREENSHOTS set, it is kept in that folder. */
export function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) mkdirSync(folder, { recursive: true });
  return page.screenshot({ path: folder && join(folder, `${name}.png`) });
}

/**
 * Of the middle half of a picture, the shares of pixels that have the colour of the viewer's sky,
 * that are green, and that differ from those of `other`.
 */
export function pixelShares(page, picture, other = picture) {
  const pngs = [picture, other].map((png) => png.toString("base64"));
  return page.evaluate(async (pngs) => {
    const read = async (png) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${png}`)).blob(),
      );
      const [width, height] = [image.width / 2, image.height / 2];
      const context = new OffscreenCanvas(width, height).getContext("2d", {
        willReadFrequently: true,
      });
      context.drawImage(image, -Math.floor(width / 2), -Math.floor(height / 2));
      return context.getImageData(0, 0, width, height).data;
    };
    const [own, other] = await Promise.all(pngs.map(read));
    const shares = { sky: 0, green: 0, changed: 0 };
    for (let at = 0; at < own.length; at += 4) {
      const [red, green, blue] = own.subarray(at);
      const apart = ([r, g, b]) => Math.abs(red - r) + Math.abs(green - g) + Math.abs(blue - b);
      if (apart([184, 204, 224]) < 4) shares.sky += 4 / own.length;
      if (green > red + 8 && green > blue + 8) shares.green += 4 / own.length;
      if (apart(other.subarray(at)) > 30) shares.changed += 4 / own.length;
    }
    return shares;
  }, pngs);
}
