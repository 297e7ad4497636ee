// Worlds, in Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  NARROW,
  binary,
  clashes,
  distance,
  goTo,
  hold,
  pixelShares,
  press,
  scratch,
  screenshot,
  seastack,
  settled,
  start,
  view,
} from "./support.js";

const MARKUP = "<b>Ash</b>";
const ODD_NAME = "St. Øyvind’s-on-the-Łąka by the Very Long Water";
// A command must survive the name of its folder.
const world = join(scratch(), "the king's isle");
mkdirSync(world);
writeFileSync(
  join(world, "recipe.toml"),
  `version = 1\npreset = "island"\n[names]\nworld = "${MARKUP}"\nlocations = { 1 = "${ODD_NAME}" }\n`,
);
seastack("world", "--recipe", join(world, "recipe.toml"), "--out", world);

// Every name holds markup, so whichever the page shows is a test of it.
for (const [file, key] of [
  ["locations.json", "name"],
  ["tiles/labels.json", "text"],
]) {
  const marked = (name, value) => (name === key ? `<i>${value}` : value);
  writeFileSync(
    join(world, file),
    JSON.stringify(JSON.parse(readFileSync(join(world, file), "utf8"), marked)),
  );
}

const { realms, provinces, locations, size } = JSON.parse(
  readFileSync(join(world, "locations.json"), "utf8"),
);
const CELL = 1171.875;
/** Metres east and north of a location's town. */
const seatOf = ({ centre: [column, row] }) => [
  (column + 0.5 - size[0] / 2) * CELL,
  (size[1] / 2 - row - 0.5) * CELL,
];

const level = async (page) => Number((await page.textContent("#status")).match(/^z(\d+)/)[1]);
const hashOf = (page) => page.evaluate(() => location.hash);
const poseOf = async (page) => (await hashOf(page)).slice(1).split("&")[0].split(",").map(Number);
const fact = (page, term) => page.locator(`#place dt:text-is("${term}") + dd`);
async function back(page) {
  await page.goBack();
  await settled(page);
}

test("switches modes, clicks a province, and keeps both over a reload", () =>
  view(world, async (page) => {
    const pictures = [await screenshot(page, "terrain")];
    for (const mode of ["biome", "political"]) {
      await press(page, `button[value=${mode}]`);
      pictures.push(await screenshot(page, mode));
      assert.ok((await pixelShares(page, ...pictures.slice(-2))).changed > 0.1, mode);
    }
    assert.ok(await page.locator("#labels .capital.mark:visible").count());
    assert.match(await page.locator("#labels .realm:visible").first().textContent(), /^<i>/);

    await page.locator("#view").focus();
    await hold(page, "Enter");
    const [east, north] = (await hashOf(page)).split("point,")[1].split(",").map(Number);
    assert.ok(Math.hypot(east, north) < CELL);
    await page.reload();
    await settled(page);
    await screenshot(page, "province");
    assert.equal(await page.getAttribute("button[value=political]", "aria-pressed"), "true");
    const name = await fact(page, "Location").textContent();
    const location = locations.find((row) => row.name === name);
    assert.equal(await page.textContent("#place h2"), provinces[location.province - 1].name);
    assert.ok(Math.hypot(...seatOf(location)) < 40 * CELL);

    assert.equal(await page.textContent("#title"), MARKUP);
    assert.equal(await page.locator("#title *, #labels span *, #place i").count(), 0);
    await press(page, "#close");
    await page.mouse.click(330, 230);
    await page.waitForSelector("#place code");
  }));

test("in a narrow window, finds a town, copies its command, follows a link and goes back", () =>
  view(
    world,
    async (page) => {
      const town = locations[provinces[3].capital - 1];
      const home = await hashOf(page);
      await page.keyboard.press("/");
      await page.keyboard.type(town.name.slice(3).toUpperCase());
      assert.equal(await page.locator("#found li span").first().textContent(), town.name);
      assert.equal(await page.locator("#found i").count(), 0);
      await page.keyboard.press("Enter");
      // The address has the flight's end from its start.
      const atTown = await hashOf(page);
      await settled(page);
      assert.equal(await hashOf(page), atTown);
      await screenshot(page, "narrow-town");
      assert.deepEqual(await clashes(page), []);

      const [east, north, up, , tilt] = await poseOf(page);
      const middle = [east, north + up * Math.tan((tilt * Math.PI) / 180)];
      assert.ok(distance(middle, seatOf(town)) < CELL, `${middle}`);
      const mark = await page.locator("#labels .mark", { hasText: town.name }).boundingBox();
      assert.ok(distance([mark.x + 8, mark.y + 8], [NARROW.width / 2, NARROW.height / 2]) < 8);

      await page.locator("#commands button").first().click();
      const command = await page.evaluate(() => navigator.clipboard.readText());
      const folder = scratch();
      execSync(`${command.replace("seastack", binary)} --size 64 --quiet`, { cwd: folder });
      const { recipe } = JSON.parse(readFileSync(join(folder, "terrain/terrain.json"), "utf8"));
      assert.ok(distance(recipe.world.at, town.seat) < 0.01);

      const people = Number((await fact(page, "Population").textContent()).replace(/\D/g, ""));
      assert.ok(Math.abs(people / town.population - 1) < 0.01, `${people}`);

      await fact(page, "Realm").locator("a").click();
      await settled(page);
      assert.equal(await page.textContent("#place h2"), realms[town.owner - 1].name);
      assert.ok((await poseOf(page))[2] > 5 * up);
      await back(page);
      assert.equal(await hashOf(page), atTown);
      assert.equal(await page.textContent("#place h2"), town.name);
      await back(page);
      assert.equal(await hashOf(page), home);
      assert.ok(await page.isHidden("#place"));

      await page.fill("#search", "st oyvind's on the laka");
      await hold(page, "Enter");
      assert.ok(await page.locator("#labels .mark", { hasText: ODD_NAME }).isVisible());
    },
    { viewport: NARROW },
  ));

test("moves by keys, has a compass and a scale, and outlasts its server", () =>
  view(
    world,
    async (page, errors, server) => {
      const home = await poseOf(page);
      const [length, { width }] = [
        parseInt(await page.textContent("#scale")),
        await page.locator("#scale").boundingBox(),
      ];
      const kilometresPerPixel =
        (2 * Math.tan(Math.PI / 8) * Math.hypot(...home.slice(0, 3))) / 1000 / 240;
      assert.ok(Math.abs(length / width / kilometresPerPixel - 1) < 0.02);

      await hold(page, "ArrowRight");
      assert.ok((await poseOf(page))[0] > home[0] + 10_000);
      await back(page);
      assert.deepEqual(await poseOf(page), home);
      await hold(page, "Shift+ArrowRight");
      assert.ok((await poseOf(page))[3] > 5);
      assert.match(await page.getAttribute("#compass svg", "style"), /rotate: -[1-9]/);
      await press(page, "#compass");
      assert.equal(Math.abs((await poseOf(page))[3]), 0);
      await goTo(page, "9000000,0,900000,0,0");
      await hold(page, "Home");
      assert.deepEqual(await poseOf(page), home);

      await server.stop();
      await page.evaluate(() => (location.hash = "0,0,20000,0,0"));
      await page.waitForSelector("#errors li");
      assert.match(await page.textContent("#errors"), /^The server has stopped[^:]*$/);
      assert.equal((await pixelShares(page, await screenshot(page, "stopped"))).sky, 0);
      const again = await start("view", world, "--port", new URL(server.url).port);
      await settled(page).finally(again.stop);
      assert.ok((await level(page)) >= 3 && (await page.isHidden("#errors")));
      errors.length = 0;
    },
    { viewport: { width: 320, height: 240 } },
  ));

test("flies down into a wood, which has trees", async () => {
  const { features } = JSON.parse(readFileSync(join(world, "features.geojson"), "utf8"));
  const woods = features.filter(({ properties }) => properties.kind === "wood");
  const { place } = JSON.parse(readFileSync(join(world, "tiles/pyramid.json"), "utf8"));
  const { at, height_m } = woods[0].properties;
  const centre = [at[0] - place.origin[0], place.origin[1] - at[1]].map(
    (degrees, axis) => degrees / place.step[axis] - 0.5,
  );
  const [east, north] = seatOf({ centre });
  const use = async (page) => {
    await page.locator("main").evaluate((main) => (main.hidden = true));
    const high = await level(page);
    await page.mouse.dblclick(100, 75);
    await settled(page);
    assert.ok((await level(page)) > high);
    const wooded = await screenshot(page, "wood");
    await page.route("**/*.trees", (route) => route.fulfill({ body: Buffer.alloc(12) }));
    await page.reload();
    await page.locator("main").evaluate((main) => (main.hidden = true));
    await settled(page);
    const { changed, sky } = await pixelShares(page, wooded, await screenshot(page, "felled"));
    assert.ok(changed > 0.1 && sky === 0, `${changed}`);
  };
  await view(world, use, {
    hash: `#${east},${north},${height_m + 1500},0,0`,
    viewport: { width: 200, height: 150 },
  });
});

test("opens the folder of a region", () => {
  const region = scratch();
  seastack("tiles", world, "--tile", "z2.3.2", "--level", "3", "--out", region);
  return view(region, async (page) => {
    assert.match(await page.textContent("#status"), /^z3 · 586 m cells · 4 tiles/);
    assert.ok((await pixelShares(page, await screenshot(page, "region"))).green > 0.2);
  });
});

test("opens a world that stopped at its terrain", () => {
  const land = scratch();
  writeFileSync(join(land, "recipe.toml"), 'preset = "island"\n[land]\ncells = [64, 48]\n');
  seastack("world", "--recipe", join(land, "recipe.toml"), "--until", "terrain", "--out", land);
  const use = async (page) =>
    assert.ok((await pixelShares(page, await screenshot(page, "land"))).green > 0.2);
  return view(land, use, { viewport: NARROW });
});

test("shows a missing tile as an error and a hole", () => {
  rmSync(join(world, "tiles/z1/1/z1.1.1.glb"));
  return view(world, async (page, errors) => {
    assert.match(await page.textContent("#errors"), /Tile z1\.1\.1 is missing/);
    assert.ok((await pixelShares(page, await screenshot(page, "missing"))).sky > 0.02);
    errors.length = 0;
  });
});
