// Models and drafts, in Chromium.

import assert from "node:assert/strict";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  NARROW,
  clashes,
  distance,
  hold,
  inAddress,
  pixelShares,
  press,
  scratch,
  screenshot,
  seastack,
  settled,
  start,
  view,
  withPage,
} from "./support.js";

const statusOf = (page) => page.textContent("#status");
const trianglesOf = async (page) => parseInt((await statusOf(page)).replaceAll(",", ""));
const sidesOf = async (page) =>
  (await statusOf(page))
    .match(/· (.*) m/)[1]
    .split(" × ")
    .map(Number);

/** A box from the origin to `size`, as the lines of its corners and of its faces. */
function block(size, first = 0) {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
    size.map((side, axis) => side * ((at >> axis) & 1)).join(" "),
  );
  const faces = ["0231", "4576", "0154", "2673", "0462", "1375"];
  return [corners, faces.map((face) => [...face].map((at) => first + Number(at)).join(" "))];
}

function obj(size) {
  const [corners, faces] = block(size, 1);
  return [...corners.map((line) => `v ${line}`), ...faces.map((line) => `f ${line}`), ""].join(
    "\n",
  );
}

/** A triangle that slides along X, as glTF. */
function slider(name) {
  const numbers = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0.6, 0, 0, 1.2, 0, 0]);
  const accessor = (first, count, type, more) => ({
    bufferView: 0,
    byteOffset: 4 * first,
    componentType: 5126,
    count,
    type,
    ...more,
  });
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    animations: [
      {
        name,
        channels: [{ sampler: 0, target: { node: 0, path: "translation" } }],
        samplers: [{ input: 1, output: 2 }],
      },
    ],
    accessors: [
      accessor(0, 3, "VEC3", { min: [0, 0, 0], max: [1, 1, 0] }),
      accessor(9, 2, "SCALAR", { min: [0], max: [1] }),
      accessor(11, 2, "VEC3"),
    ],
    bufferViews: [{ buffer: 0, byteLength: numbers.byteLength }],
    buffers: [
      {
        byteLength: numbers.byteLength,
        uri: `data:application/octet-stream;base64,${Buffer.from(numbers.buffer).toString("base64")}`,
      },
    ],
  });
}

test("in a narrow window, switches a prop's levels and looks, and flies to a fault", () => {
  const folder = scratch();
  let report;
  assert.throws(
    () => seastack("build", "rock", "--draft", "--pierce", "--json", "--out", folder),
    ({ stdout }) => Boolean((report = JSON.parse(stdout))),
  );
  const use = async (page) => {
    assert.deepEqual(await clashes(page), []);
    assert.equal(await page.locator("#gates > ul > li").count(), report.gates.length);
    const [eye, target, sides] = [
      await inAddress(page, "eye"),
      await inAddress(page, "target"),
      await sidesOf(page),
    ];
    assert.ok(
      distance(eye, target) > (Math.hypot(...sides) / 2 / Math.sin((17.5 * Math.PI) / 180)) * 0.99,
    );

    const pictures = [await screenshot(page, "narrow-rock")];
    for (const look of ["collider", "wireframe", "normals"]) {
      await press(page, `button[value=${look}]`);
      pictures.push(await screenshot(page, look));
      assert.ok((await pixelShares(page, ...pictures.slice(-2))).changed > 0.15, look);
      assert.equal((await trianglesOf(page)) === report.stats.triangles, look !== "collider");
    }
    await press(page, "#levels button[value='2']");
    assert.ok((await trianglesOf(page)) < report.stats.triangles / 2);
    await hold(page, "ArrowLeft");
    assert.ok(distance(await inAddress(page, "eye"), eye) > 0.3);

    await page.click("#gates summary");
    assert.deepEqual(await clashes(page), []);
    await press(page, "#gates .fails button");
    const [x, y, z] = report.gates.find(({ ok }) => !ok).offenders[0].at;
    assert.ok(distance(await inAddress(page, "target"), [x, z, -y]) < 0.001);
    assert.ok(await page.isVisible("#labels .ring"));
    await screenshot(page, "fault");
  };
  return view(folder, use, { viewport: NARROW });
});

test("opens a folder of a user's models: an animation, a lost texture, a PLY with Y up, and a broken file", () => {
  const folder = scratch();
  const [corners, faces] = block([1, 3, 2]);
  const head =
    "ply\nformat ascii 1.0\nelement vertex 8\nproperty float x\nproperty float y\nproperty float z\nelement face 6\nproperty list uchar int vertex_indices\nend_header";
  for (const [name, text] of Object.entries({
    "a <b>.gltf": slider("<i>slide"),
    "b.obj": `mtllib b.mtl\nusemtl wood\n${obj([1, 1, 1])}`,
    "b.mtl": "newmtl wood\nmap_Kd <b>oak.png\n",
    "c.ply": [head, ...corners, ...faces.map((face) => `4 ${face}`), ""].join("\n"),
    "d.glb": "glTF",
  }))
    writeFileSync(join(folder, name), text);
  return view(folder, async (page, errors) => {
    const choose = async (selector, label) => {
      await page.selectOption(selector, { label });
      await settled(page);
    };
    const still = await screenshot(page, "still");
    await choose("#clips", "<i>slide");
    await press(page, "#pause");
    const moved = await screenshot(page, "moved");
    assert.ok((await pixelShares(page, still, moved)).changed > 0.1);
    assert.equal((await pixelShares(page, moved, await screenshot(page, "paused"))).changed, 0);

    await choose("#assets", "b.obj");
    assert.match(await page.textContent("#notes"), /<b>oak\.png/);
    assert.equal(await page.locator("option *, #notes li *, #gates button *").count(), 0);

    await choose("#assets", "c.ply");
    assert.deepEqual(await sidesOf(page), [1, 2, 3]);
    await press(page, "#ups button[value=y]");
    assert.deepEqual(await sidesOf(page), [1, 3, 2]);

    await press(page, "#ups button[value=z]");
    await press(page, "button[value=wireframe]");
    await choose("#assets", "a <b>.gltf");
    assert.deepEqual(await sidesOf(page), [1, 1, 0]);
    assert.equal(await page.getAttribute("button[value=wireframe]", "aria-pressed"), "true");

    await choose("#assets", "d.glb");
    assert.match(await page.textContent("#errors"), /d\.glb/);
    assert.match(errors.pop(), /500/);
    assert.ok((await page.isHidden("#gates")) && !/triangles/.test(await statusOf(page)));
    await page.goBack();
    await settled(page);
    assert.deepEqual(await sidesOf(page), [1, 1, 0]);
    assert.ok(await page.isHidden("#errors"));
  });
});

test("--watch shows each draft in place, and keeps the last through a mistake", async (context) => {
  const folder = scratch();
  const [recipe, shape] = ["rock.toml", "shape.obj"].map((name) => join(folder, name));
  const keys = 'shape = "shape.obj"\n';
  writeFileSync(recipe, keys);
  writeFileSync(shape, obj([2, 1, 1]));
  const server = await start(
    "build",
    "blockout",
    "--recipe",
    recipe,
    "--watch",
    "--out",
    join(folder, "out"),
  );
  context.after(server.stop);
  await withPage(server.url, async (page) => {
    /** Saves as many editors do, under another name first, and waits for the next draft. */
    const save = async (path, text) => {
      const [before, start] = [await statusOf(page), performance.now()];
      writeFileSync(`${path}~`, text);
      renameSync(`${path}~`, path);
      await page.waitForFunction(
        (before) => document.querySelector("#status").textContent !== before,
        before,
        { polling: 20 },
      );
      context.diagnostic(`a draft took ${Math.round(performance.now() - start)} ms`);
      await settled(page);
    };
    await page.goto(`${server.url}#look=wireframe`);
    await settled(page);
    await hold(page, "ArrowRight");
    const eye = await inAddress(page, "eye");

    await save(shape, obj([2, 2, 1]));
    assert.ok((await sidesOf(page))[1] > 1.7);
    const good = await statusOf(page);
    writeFileSync(recipe, `${keys}colour = "<b>red"\n`);
    await page.waitForSelector("#errors li");
    assert.match(await page.textContent("#errors"), /rock\.toml: line 2.*colour/);
    await screenshot(page, "mistake");
    assert.equal(await statusOf(page), good);

    await save(recipe, `${keys}rock = "granite"\ntriangles = 3000\n`);
    assert.ok((await trianglesOf(page)) > 2500 && (await page.isHidden("#errors")));
    assert.deepEqual(await inAddress(page, "eye"), eye);
  });
});
