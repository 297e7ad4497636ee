// Takes pictures of the viewer, for the manual or to judge a change:
//
//   node picture.js coast 1280x720 'beach.png#eye=2,3,-22&target=0,8,40' start.png
//
// Each name may end in an address, as the viewer writes them. With PANELS=1 the panels stay.

import { settled, start, withPage } from "./test/support.js";

const [path, size, ...pictures] = process.argv.slice(2);
const [width, height] = size.split("x").map(Number);
const server = await start("view", path);
try {
  const take = async (page) => {
    for (const [file, address = ""] of pictures.map((picture) => picture.split("#"))) {
      await page.goto(`${server.url}#${address}`);
      if (!process.env.PANELS) await page.locator("main").evaluate((main) => (main.hidden = true));
      await settled(page);
      await page.screenshot({ path: file });
      console.log(`${file}${new URL(page.url()).hash}: ${await page.textContent("#status")}`);
    }
  };
  await withPage(server.url, take, { width, height });
} finally {
  server.stop();
}
