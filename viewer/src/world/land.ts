// The tiles: streaming them, and finding what is under a ray.

import type { Tile } from "3d-tiles-renderer/core";
import { TilesRenderer } from "3d-tiles-renderer/three";
import { type Intersection, type Object3D, type PerspectiveCamera, type Raycaster } from "three";
import { reportError } from "../page";
import { request } from "../server";
import type { Atlas } from "./atlas";
import { dress } from "./materials";
import { type Ids, fetchIds } from "./raster";
import type { Survey } from "./survey";
import { WOODED_CELL, fetchTrees } from "./trees";

/** A tile gives way to its children once a cell is this many pixels across, or a texel a quarter. */
const PIXELS_PER_CELL = 8;

/** The id in the path of any of a tile's files, with its level and its column. */
const idIn = (path: string): RegExpMatchArray | null => path.match(/z(\d+)\.(\d+)\.\d+/);

export class Land {
  readonly tiles: TilesRenderer;
  private readonly ids = new WeakMap<object, Ids>();

  /** Only a world has trees, since they are made on demand. `changed` is called as tiles arrive. */
  constructor(
    survey: Survey,
    atlas: Atlas,
    hasTrees: boolean,
    camera: PerspectiveCamera,
    changed: () => void,
  ) {
    const tiles = (this.tiles = new TilesRenderer(new URL(survey.tileset, location.href).href));
    tiles.errorTarget = PIXELS_PER_CELL;
    tiles.setCamera(camera);
    tiles.registerPlugin({
      // While the server is away a tile is still on its way, so its parent stays.
      fetchData: request,
      processTileModel: async (model: Object3D, tile: Tile): Promise<void> => {
        const [id, level, column] = idIn(tile.content!.uri)!;
        const path = `${survey.folder}z${level}/${column}/${id}`;
        const isWooded = hasTrees && survey.cell(Number(level)) <= WOODED_CELL;
        const [ids, trees] = await Promise.all([
          fetchIds(`${path}.raster`),
          isWooded && fetchTrees(`${path}.trees`),
        ]);
        this.ids.set(tile, ids);
        dress(model, ids, atlas);
        if (trees) model.add(trees);
      },
    });
    tiles.addEventListener("needs-update", changed);
    tiles.addEventListener("load-root-tileset", ({ tileset }) => {
      // The tileset is placed on the globe. Here it stays at the origin, with Z up.
      const { group } = tiles;
      group.matrix.fromArray(tileset.root.transform!).invert();
      group.matrix.decompose(group.position, group.quaternion, group.scale);
      group.updateMatrixWorld(true);
    });
    const lost = new Set<string>();
    tiles.addEventListener("load-error", ({ url, error }) => {
      const id = idIn(String(url))?.[0];
      const name = id ? `Tile ${id}` : "The tileset";
      const more = lost.add(name).size > 1 ? `, and so are ${lost.size - 1} more` : "";
      reportError("tiles", `${name} is missing or damaged${more}: ${error.message}`);
      changed();
    });
  }

  get isSettled(): boolean {
    const { tiles } = this;
    return tiles.root !== null && tiles.loadProgress === 1 && !tiles.processNodeQueue.running;
  }

  /** The ids and levels of the tiles that are drawn. */
  shown(): { id: string; level: number }[] {
    const ids = [...this.tiles.visibleTiles].map((tile) => idIn(tile.content!.uri)!);
    return ids.map(([id, level]) => ({ id, level: Number(level) }));
  }

  /** The ground or water that a ray meets first. */
  cast(ray: Raycaster): Intersection | undefined {
    return ray.intersectObject(this.tiles.group).find((hit) => hit.uv);
  }

  /** The ids of the location and of the biome where a ray has met the land. */
  idsAt({ object, uv }: Intersection): [number, number] {
    const ids = this.ids.get(object.userData.tile);
    if (!ids || !uv) return [0, 0];
    const [column, row] = ids.size.map((cells, axis) =>
      Math.floor((uv.getComponent(axis) * (4 * cells - 6) + 3) / 4),
    );
    const cell = row * ids.size[0] + column;
    return [ids.location[cell], ids.biome[cell]];
  }
}
