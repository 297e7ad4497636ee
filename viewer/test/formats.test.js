// The tiles, in other people's readers.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, posix } from "node:path";
import { test } from "node:test";
import validator from "gltf-validator";
import { here, pixelShares, scratch, screenshot, seastack, withPage } from "./support.js";

const world = process.env.WORLD ?? scratch();
if (!process.env.WORLD) seastack("world", "--preset", "island", "--out", world);

test("gltf-validator finds no error and no warning in tiles of any level", async () => {
  const { files } = JSON.parse(readFileSync(join(world, "manifest.json"), "utf8"));
  const { levels } = JSON.parse(readFileSync(join(world, "tiles/pyramid.json"), "utf8"));
  for (const { level } of levels) {
    const tiles = files.filter(({ path }) => path.includes(`/z${level}.`) && path.endsWith(".glb"));
    tiles.sort((a, b) => a.triangles - b.triangles);
    for (const { path } of new Set([tiles[0], tiles[tiles.length >> 1], tiles.at(-1)])) {
      const { issues } = await validator.validateBytes(
        new Uint8Array(readFileSync(join(world, path))),
      );
      assert.deepEqual(
        issues.messages.filter(({ severity }) => severity <= 1),
        [],
        path,
      );
    }
  }
});

/** Serves Cesium under /cesium/ and the world under /world/, as any static host would. */
async function host() {
  const roots = { cesium: here("../node_modules/cesium/Build/Cesium"), world };
  const server = createServer((request, response) => {
    const [, root, ...rest] = posix.normalize(request.url.split("?")[0]).split("/");
    if (!roots[root])
      return response.end('<!doctype html><body style="margin:0"><div id="globe"></div>');
    if (request.url.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
    readFile(join(roots[root], ...rest), (error, content) =>
      response.writeHead(error ? 404 : 200).end(content),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** Runs in the page. Returns the files that Cesium drew, once it has loaded all that it wants. */
async function drawInCesium([url, heading, pitch, range]) {
  const { Cesium } = window;
  const widget = (window.widget ??= new Cesium.CesiumWidget("globe", {
    globe: false,
    baseLayer: false,
    skyBox: false,
    skyAtmosphere: false,
    useDefaultRenderLoop: false,
    msaaSamples: 1,
    contextOptions: { webgl: { preserveDrawingBuffer: true } },
  }));
  const { scene, camera } = widget;
  Object.assign(widget.canvas.style, { width: "100vw", height: "100vh", display: "block" });
  scene.primitives.removeAll();
  const options = {
    maximumScreenSpaceError: 8,
    foveatedScreenSpaceError: false,
    environmentMapOptions: { enabled: false },
  };
  const tileset = scene.primitives.add(await Cesium.Cesium3DTileset.fromUrl(url, options));
  const sphere = tileset.boundingSphere;
  camera.viewBoundingSphere(
    sphere,
    new Cesium.HeadingPitchRange(heading, pitch, range * sphere.radius),
  );
  scene.light = new Cesium.DirectionalLight({
    direction: camera.directionWC.clone(),
    intensity: 2,
  });

  const [failures, drawn] = [[], new Set()];
  tileset.tileFailed.addEventListener(({ url, message }) => failures.push(`${url}: ${message}`));
  tileset.tileVisible.addEventListener((tile) => drawn.add(tile.extras.id));
  const frame = async (isLast) => {
    // Only the last frame is drawn in full; the others just choose and load tiles.
    scene.debugCommandFilter = () => isLast;
    drawn.clear();
    widget.resize();
    widget.render();
    await new Promise((done) => setTimeout(done, 30));
  };
  for (let calm = 0; calm < 3; calm = tileset.tilesLoaded ? calm + 1 : 0) await frame(false);
  await frame(true);
  const { longitude, latitude } = Cesium.Cartographic.fromCartesian(sphere.center);
  return { failures, drawn: [...drawn], centre: [longitude, latitude].map(Cesium.Math.toDegrees) };
}

test("CesiumJS draws the world in its place, and a region through its linked tilesets", async (context) => {
  const server = await host();
  context.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { finest_level } = JSON.parse(readFileSync(join(world, "tiles/pyramid.json"), "utf8"));
  await withPage(url, async (page) => {
    await page.goto(url);
    await page.evaluate(() => (window.CESIUM_BASE_URL = "/cesium/"));
    await page.addScriptTag({ url: "/cesium/Cesium.js" });
    for (const [name, path, range, leastLevel] of [
      ["cesium", "tileset.json", 1.9, 1],
      ["cesium-region", "tiles/samples/river/tileset.json", 1.1, finest_level + 2],
    ]) {
      const { failures, drawn, centre } = await page.evaluate(drawInCesium, [
        `/world/${path}`,
        0,
        -1.1,
        range,
      ]);
      const picture = await screenshot(page, name);
      assert.deepEqual(failures, []);
      assert.ok(
        drawn.some((id) => Number(id.match(/\d+/)) >= leastLevel),
        String(drawn),
      );
      assert.ok((await pixelShares(page, picture)).green > 0.15);
      if (name === "cesium")
        assert.ok(Math.hypot(centre[0] + 130, centre[1]) < 0.001, String(centre));
    }
  });
});
