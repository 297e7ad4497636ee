// What the world's ids stand for.

import { element, make } from "../page";
import { fetchJson } from "../server";

export type Colour = [number, number, number];

/** A realm, a province or a location. */
export interface Row {
  id: number;
  name: string;
  kind: string;
  colour: Colour;
  area_km2: number;
  biome: string;
  neighbours: number[];
  /** Worlds of an earlier release have none. */
  population?: number;
  owner?: number;
  capital?: number;
  province?: number;
}

interface Table {
  realms: Row[];
  provinces: Row[];
  locations: Row[];
}

interface Biome {
  id: number;
  name: string;
  cells: number;
}

const UNKNOWN: Colour = [128, 128, 128];
const BIOME_COLOURS: Record<string, Colour> = {
  glacier: [236, 244, 250],
  tundra: [176, 170, 190],
  taiga: [64, 122, 124],
  "temperate-forest": [88, 156, 76],
  "temperate-rainforest": [36, 112, 84],
  grassland: [178, 206, 106],
  steppe: [208, 196, 136],
  shrubland: [190, 142, 90],
  desert: [244, 214, 142],
  "cold-desert": [196, 178, 170],
  savanna: [218, 184, 70],
  "seasonal-forest": [132, 160, 40],
  rainforest: [24, 124, 40],
  wetland: [104, 190, 170],
};

export class Atlas {
  /** With no arguments, that of a region, which knows no names. */
  constructor(
    readonly table: Table = { realms: [], provinces: [], locations: [] },
    private readonly biomes = new Map<number, Biome>(),
  ) {}

  static async fetch(): Promise<Atlas> {
    const [table, { biomes }] = await Promise.all([
      fetchJson<Table>("locations.json"),
      fetchJson<{ biomes: Biome[] }>("biomes.json"),
    ]);
    return new Atlas(table, new Map(biomes.map((biome) => [biome.id, biome])));
  }

  realm(id = 0): Row | undefined {
    return this.table.realms[id - 1];
  }

  province(id = 0): Row | undefined {
    return this.table.provinces[id - 1];
  }

  location(id = 0): Row | undefined {
    return this.table.locations[id - 1];
  }

  realmColour(id: number): Colour {
    return this.realm(id)?.colour ?? UNKNOWN;
  }

  biomeName(id: number): string | undefined {
    return this.biomes.get(id)?.name;
  }

  biomeColour(id: number): Colour | undefined {
    return BIOME_COLOURS[this.biomeName(id) ?? ""];
  }

  fillLegend(): void {
    for (const { id, name, cells } of this.biomes.values()) {
      const colour = this.biomeColour(id);
      if (!colour || cells === 0) continue;
      const swatch = make("i");
      swatch.style.background = `rgb(${colour})`;
      element("#legend").append(make("li", swatch, name.replaceAll("-", " ")));
    }
  }
}
