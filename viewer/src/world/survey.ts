// Where a world's or a region's tiles are, and how large their cells.

import { Vector3 } from "three";
import { fetchJson } from "../server";

export interface Survey {
  tileset: string;
  /** What the paths of its tiles start with. */
  folder: string;
  middle: Vector3;
  /** Metres east to west, and north to south. */
  size: number[];
  /** The side in metres of a cell of a level, and of the deepest. */
  cell(level: number): number;
  finestCell: number;
  /** The name of a level's scale. */
  band(level: number): string | undefined;
}

export async function surveyWorld(): Promise<Survey> {
  const { size, place, levels } = await fetchJson<{
    size: number[];
    place: { cell_metres: number[] };
    levels: { band: string; cell_m: number[] }[];
  }>("tiles/pyramid.json");
  return {
    tileset: "deep-tileset.json",
    folder: "tiles/",
    middle: new Vector3(),
    size: size.map((cells, axis) => cells * place.cell_metres[axis]),
    cell: (level) => levels[level].cell_m[0],
    finestCell: levels.at(-1)!.cell_m[0],
    band: (level) => levels[level].band,
  };
}

/** A region has only its tileset, whose first tiles tell the rest. */
export async function surveyRegion(): Promise<Survey> {
  /** Cells along a whole tile, and the metres that the deepest level's come to. */
  const [TILE_CELLS, FINEST_CELL] = [32, 10];
  interface Entry {
    boundingVolume: { box: number[] };
    children: Entry[];
    extras: { id: string };
  }
  const { root } = await fetchJson<{ root: Entry }>("tileset.json");
  const { box } = root.boundingVolume;
  const [first] = root.children;
  const cell = (2 * first.boundingVolume.box[3]) / TILE_CELLS;
  return {
    tileset: "tileset.json",
    folder: "",
    middle: new Vector3(...box.slice(0, 3)),
    size: [2 * box[3], 2 * box[7]],
    cell: (level) => cell / 2 ** (level - Number(first.extras.id.match(/\d+/))),
    finestCell: Math.min(cell, FINEST_CELL),
    band: () => undefined,
  };
}
