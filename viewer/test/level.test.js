// Levels, in Chromium. With COAST=DIR, the budget of a frame is measured on that coast too.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  distance,
  goTo,
  here,
  hold,
  inAddress,
  press,
  scratch,
  screenshot,
  seastack,
  settled,
  view,
} from "./support.js";

const EYE = 1.7;
const SMALL = { viewport: { width: 320, height: 240 } };
const eyeOf = (page) => inAddress(page, "eye");
const box = (name, translation, box, more) => ({ name, translation, mesh: { box }, ...more });

/** Writes a scene, and exports it as `name` in `folder`. */
function exported(folder, name, entities) {
  const scene = join(scratch(), "scene.json");
  writeFileSync(scene, JSON.stringify({ entities }));
  seastack("scene", "export", scene, "--output", join(folder, name));
}

/** What WebGL is asked to draw in the frame after `act`. From then on it only counts, which is quick. */
async function countFrame(page, act = () => hold(page, "ArrowLeft")) {
  await page.evaluate(() => {
    const gl = document.querySelector("#view").getContext("webgl2");
    const own = WebGL2RenderingContext.prototype;
    gl.clear = (mask) => ((window.frame = { calls: 0, triangles: 0 }), own.clear.call(gl, mask));
    for (const [name, copies] of [["drawElements"], ["drawElementsInstanced", 4]]) {
      gl[name] = (...args) => {
        window.frame.calls++;
        window.frame.triangles += (args[1] / 3) * (args[copies] ?? 1);
      };
    }
  });
  await act();
  return page.evaluate(() => window.frame);
}

async function assertWithinBudget(page, act) {
  const frame = await countFrame(page, act);
  assert.ok(frame.calls < 500 && frame.triangles < 1_500_000, JSON.stringify(frame));
  return frame;
}

test("a walker climbs stairs, and is stopped by walls, steep ground, edges and locked doors", () => {
  const folder = scratch();
  const tilt = (degrees) => ({
    rotation: [Math.sin((degrees * Math.PI) / 360), 0, 0, Math.cos((degrees * Math.PI) / 360)],
  });
  // Each lane runs north, along -Z, from z = 2.
  exported(folder, "hall.glb", [
    box("Floor", [9, -0.5, 0], [24, 1, 8]),
    { name: "Spawn", translation: [0, 0, 2] },
    { name: "Corner", translation: [18, 0, 2] },
    box("Wall", [0, 1, -0.1], [2, 2, 0.2]),
    ...[1, 2, 3, 4].map((step) =>
      box("Stair", [3, 0.1 * step, -1.5 - 0.125 * step], [2, 0.2 * step, 5 - 0.25 * step]),
    ),
    box("Ramp", [6, 0, 0], [2, 0.01, 6], tilt(60)),
    box("Curtain", [9, 1, 0], [2, 2, 0.2], { collider: "none" }),
    box("Gate", [12, 1, -0.1], [2, 2, 0.2], { tags: { lock: "Key" } }),
    box("Key", [15, 1.2, 0], [0.2, 0.2, 0.2]),
  ]);
  const use = async (page) => {
    assert.deepEqual(await eyeOf(page), [0, EYE, 2]);
    const walkNorth = async (east) => {
      await goTo(page, `eye=${east},${EYE},2&target=${east},${EYE},-8&mode=walk&look=normals`);
      await hold(page, "Shift+KeyW", 0.7);
      const [, up, south] = await eyeOf(page);
      return [up - EYE, south];
    };
    for (const [east, what, due] of [
      [0, "a wall", [0, 0.28]],
      [3, "stairs", [0.8, -4.1]],
      [6, "a steep ramp", [0, 0.1]],
      [9, "a curtain", [0, -4.1]],
      [12, "a locked door", [0, 0.28]],
      [15, "a key", [0, -4.1]],
      [12, "an open door", [0, -4.1]],
    ]) {
      const end = await walkNorth(east);
      assert.ok(distance(end, due) < 0.16, `after ${what} it is at ${end}`);
    }
    await hold(page, "Home");
    assert.ok(distance(await walkNorth(12), [0, 0.28]) < 0.16, "Home locks the door again");

    await page.focus("#spots");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await hold(page, key);
    assert.deepEqual(await eyeOf(page), [18, EYE, 2]);
    assert.equal(await page.locator("#view:focus").count(), 1);

    await walkNorth(12);
    await page.locator("main").evaluate((main) => (main.hidden = true));
    await page.mouse.move(200, 210);
    await page.mouse.down();
    await page.mouse.move(300, 210);
    await page.mouse.up();
    await settled(page);
    assert.ok((await inAddress(page, "target"))[0] > 14, "a drag to the right turns east");
  };
  return view(folder, use, { ...SMALL, hash: "#look=normals" });
});

test("walks a coast under its sky, and replays the explorer's route", () => {
  const folder = scratch();
  seastack("coast", "--draft", "--recipe", here("../../xtask/recipes/coast.toml"), "--out", folder);
  const [collider, scenario] = ["collider.glb", "scenario.json"].map((ending) =>
    join(folder, `coast.${ending}`),
  );
  const [{ path, goals }] = JSON.parse(
    seastack("scene", "check", collider, "--scenario", scenario, "--json"),
  ).checked;
  const assertAt = async (page, [x, y, z]) =>
    assert.ok(distance(await eyeOf(page), [x, y + EYE, z]) < 0.3);
  const use = async (page) => {
    await assertAt(page, path[0]);
    await screenshot(page, "coast");
    await assertWithinBudget(page, () => hold(page, "KeyW"));
    assert.ok(distance(await eyeOf(page), path[0]) > Math.hypot(EYE, 0.2));

    await page.click("#replay");
    await page.waitForFunction(() => document.querySelector("#tick").valueAsNumber > 10);
    await press(page, "#replay");
    await assertAt(page, path[await page.inputValue("#tick")]);
    const { tick } = goals.find(({ name }) => name === "Beach");
    await page.fill("#tick", String(tick));
    await settled(page);
    await assertAt(page, path[tick]);
  };
  return view(folder, use, SMALL);
});

test("stands on a terrain among its plants", () => {
  const folder = scratch();
  seastack("terrain", "--size", "64", "--out", folder);
  const use = async (page) => {
    const [start, { calls }] = [await eyeOf(page), await countFrame(page)];
    assert.ok(calls > 2, "the ground and its water are all that is drawn");
    await hold(page, "KeyS");
    assert.ok(distance(await eyeOf(page), start) > 0.2);
  };
  return view(folder, use, { ...SMALL, hash: "#look=normals" });
});

test("levels and instances keep 6 million triangles within the budget of a frame", () => {
  const [folder, props] = [scratch(), scratch()];
  seastack("build", "rock", "--draft", "--texture-size", "0", "--out", props);
  for (const level of ["", ".lod1", ".lod2"]) {
    const rocks = Array.from({ length: 4096 }, (_, at) => ({
      name: "Rock",
      translation: [(at % 64) - 32, 0, -3 - Math.floor(at / 64)],
      mesh: { file: join(props, `rock${level}.glb`) },
    }));
    exported(folder, `field${level}.glb`, [{ name: "Spawn" }, ...rocks]);
  }
  writeFileSync(join(folder, "field.collider.glb"), readFileSync(join(props, "rock.collider.glb")));
  writeFileSync(join(folder, "report.json"), JSON.stringify({ file: "field.glb", gates: [] }));
  const use = async (page) => {
    const faceThem = () => goTo(page, "eye=0,9,9&target=0,0,-30&look=normals");
    assert.ok((await assertWithinBudget(page, faceThem)).triangles > 700_000);
  };
  return view(folder, use, { ...SMALL, hash: "#eye=0,9,9&target=0,9,30&look=normals" });
});

test("a given coast stays within the budget", { skip: !process.env.COAST }, (context) =>
  view(process.env.COAST, async (page) => {
    const spots = await page.locator("#spots option").allTextContents();
    for (const [index, name] of spots.entries()) {
      if (index === 0) await press(page, "button[value=orbit]");
      else await page.selectOption("#spots", { index });
      context.diagnostic(
        `${index ? name : "Orbit"}: ${JSON.stringify(await assertWithinBudget(page))}`,
      );
    }
  }),
);
