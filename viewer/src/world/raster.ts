// A tile's `.raster` file, as docs/tiles.md describes it.

import { fetchBytes } from "../server";

interface Head {
  size: [number, number];
  layers: { name: string; bytes: number }[];
}

/** The ids in each cell of a tile and of its border, row by row from the north-west. */
export interface Ids {
  size: [number, number];
  location: Uint32Array;
  province: Uint32Array;
  realm: Uint32Array;
  biome: Uint32Array;
}

export async function fetchIds(path: string): Promise<Ids> {
  const file = await fetchBytes(path);
  const [, version, headLength] = new Uint32Array(file, 0, 3);
  if (version !== 1) throw new Error(`${path} has version ${version}; update Seastack`);
  const head: Head = JSON.parse(new TextDecoder().decode(new Uint8Array(file, 12, headLength)));
  const body = new Blob([file.slice(12 + headLength)]).stream();
  const inflated = new Response(body.pipeThrough(new DecompressionStream("deflate")));
  const planes = new Uint8Array(await inflated.arrayBuffer());

  const cells = head.size[0] * head.size[1];
  const read = (wanted: string): Uint32Array => {
    const values = new Uint32Array(cells);
    let plane = 0;
    for (const { name, bytes } of head.layers) {
      for (let byte = 0; name === wanted && byte < bytes; byte++) {
        for (let cell = 0; cell < cells; cell++) {
          values[cell] |= planes[(plane + byte) * cells + cell] << (8 * byte);
        }
      }
      plane += bytes;
    }
    return values;
  };
  return {
    size: head.size,
    location: read("location"),
    province: read("province"),
    realm: read("realm"),
    biome: read("biome"),
  };
}
