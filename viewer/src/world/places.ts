// Everything in a world that has a name or a mark, and when the map shows each.

import { Vector3 } from "three";
import { listOf, numbersIn } from "../address";
import { titled } from "../page";
import { fetchJson } from "../server";
import type { Atlas, Row } from "./atlas";

export interface Place {
  /** What the address calls it. */
  key: string;
  kind: string;
  name: string;
  at: Vector3;
  /** The metres across a view that suits it. */
  span: number;
  /** It is shown while a pixel covers from so many metres to so many. */
  scales: [number, number];
  /** Whether it has a sign at its point, and whether its name is beside that. */
  isMark?: boolean;
  isNameless?: boolean;
  location?: Row;
  province?: Row;
  realm?: Row;
  biome?: string;
}

/** Of two that collide or match a search alike, the one whose kind comes first wins. */
const RANKS =
  "capital realm town province sea range lake harbour pass peak bridge river landing ford".split(
    " ",
  );
/** Features that have a sign, which shows once their location is so many pixels across. */
const SIGNS: Record<string, number> = {
  harbour: 110,
  pass: 160,
  peak: 160,
  bridge: 220,
  landing: 400,
  ford: 500,
};
/** A town shows once the land that it is the chief town of is so many pixels across. */
const TOWN_PIXELS = 75;
/** The most metres across a view of a town, of a feature and of a river. */
const TOWN_SPAN = 9000;
const FEATURE_SPAN = 4000;
const RIVER_SPAN = 15_000;
/** The band of the map that shows the most. */
export const LAST_BAND = 5;

/** The side of a square with its area, in metres. */
const sideOf = (row?: Row): number => 1000 * Math.sqrt(row?.area_km2 ?? 0);

/** The band is 0 where the whole world fits 1,000 pixels, and 1 more each time it is twice as large. */
export const scaleAt = (band: number, worldWidth: number): number =>
  worldWidth / (1000 * 2 ** band);

export class Places {
  private readonly byKey: Map<string, Place>;

  /** `all` are in order of rank. */
  constructor(
    readonly atlas: Atlas,
    readonly all: Place[] = [],
  ) {
    this.byKey = new Map(all.map((place) => [place.key, place]));
  }

  static async fetch(atlas: Atlas, worldWidth: number): Promise<Places> {
    const [{ labels }, allSites] = await Promise.all([
      fetchJson<{
        labels: { kind: string; id: number; text: string; at: number[]; bands: number[] }[];
      }>("tiles/labels.json"),
      fetchJson<{ kind: string; location: number; at: number[] }[]>("places.json"),
    ]);
    const sites = allSites.filter(
      ({ kind, location }) => kind !== "town" || atlas.location(location)?.population !== 0,
    );
    const towns = new Set(
      sites.filter(({ kind }) => kind === "town").map(({ location }) => location),
    );
    // A town's name goes with its mark, and not in the middle of its land.
    const named = labels
      .filter(({ kind, id }) => kind !== "location" || !towns.has(id))
      .map(({ kind, id, text, at, bands: [first, last] }): Place => {
        const location = kind === "location" ? atlas.location(id) : undefined;
        const province = kind === "province" || kind === "sea" ? atlas.province(id) : undefined;
        const realm = atlas.realm(kind === "realm" ? id : province?.owner);
        const row = location ?? province ?? realm;
        const span = row
          ? 1.8 * sideOf(row)
          : Math.min(worldWidth / 2 ** (first + 1), kind === "river" ? RIVER_SPAN : Infinity);
        const scales: Place["scales"] = [
          last < LAST_BAND ? scaleAt(last + 0.5, worldWidth) : 0,
          first > 0 ? scaleAt(first - 0.5, worldWidth) : Infinity,
        ];
        return {
          key: `${kind},${id}`,
          kind,
          name: text,
          at: new Vector3(...at),
          span,
          scales,
          location,
          province,
          realm,
        };
      });
    const marks = sites.flatMap(({ kind, location: id, at }, index): Place[] => {
      const around = inLocation(atlas, id);
      const { location, province, realm } = around;
      const mark = { ...around, kind, at: new Vector3(...at), isMark: true };
      if (kind === "town" && location) {
        const seat = realm?.capital === id ? realm : province?.capital === id ? province : location;
        const scales: Place["scales"] = [0, sideOf(seat) / TOWN_PIXELS];
        const span = Math.min(sideOf(location), TOWN_SPAN);
        return [
          {
            ...mark,
            key: `town,${id}`,
            kind: seat === realm ? "capital" : kind,
            name: location.name,
            span,
            scales,
          },
        ];
      }
      if (!(kind in SIGNS)) return [];
      const name = `${titled(kind)[1]}${location ? ` near ${location.name}` : ""}`;
      const span = Math.min(sideOf(location) / 2, FEATURE_SPAN) || FEATURE_SPAN;
      return [
        {
          ...mark,
          key: `${kind},${index}`,
          name,
          span,
          isNameless: true,
          scales: [0, sideOf(location) / SIGNS[kind]],
        },
      ];
    });
    const rank = ({ kind }: Place): number =>
      RANKS.includes(kind) ? RANKS.indexOf(kind) : RANKS.length;
    return new Places(
      atlas,
      [...named, ...marks].sort((a, b) => rank(a) - rank(b) || b.scales[1] - a.scales[1]),
    );
  }

  /** The key of a bare point, with the ids that a tile has there. */
  static keyOfPoint(at: Vector3, location: number, biome: number): string {
    return `point,${listOf([...at.toArray(), location, biome], 0)}`;
  }

  get(key = ""): Place | undefined {
    const numbers = numbersIn(key.match(/^point,(.*)/)?.[1], 5);
    if (!numbers) return this.byKey.get(key);
    const [east, north, up, location, biome] = numbers;
    const around = inLocation(this.atlas, location);
    return {
      ...around,
      key,
      kind: "point",
      name: around.province?.name ?? "A point",
      at: new Vector3(east, north, up),
      span: TOWN_SPAN,
      scales: [0, 0],
      biome: this.atlas.biomeName(biome),
    };
  }

  /** Those whose names hold each word of `query`, whatever its case, accents and punctuation. The best come first. */
  search(query: string): Place[] {
    const wanted = plain(query).trim();
    const scored = this.all.flatMap((place) => {
      const name = plain(place.name);
      if (!wanted || !wanted.split(/\s+/).every((word) => `${name} ${place.kind}`.includes(word)))
        return [];
      const score = [name === wanted, name.startsWith(wanted), !place.isNameless, true].indexOf(
        true,
      );
      return [{ place, score }];
    });
    return scored.sort((a, b) => a.score - b.score).map(({ place }) => place);
  }
}

function inLocation(
  atlas: Atlas,
  id: number,
): Pick<Place, "location" | "province" | "realm" | "biome"> {
  const location = atlas.location(id);
  return {
    location,
    province: atlas.province(location?.province),
    realm: atlas.realm(location?.owner),
    biome: location?.biome,
  };
}

/** How one types the Latin letters that are not a plain one with an accent. */
const SPELLINGS: Record<string, string> = {
  æ: "ae",
  ð: "d",
  đ: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  þ: "th",
};

const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Pd}/gu, " ")
    .replace(/[\p{M}\p{P}ʻʼ]/gu, "")
    .replace(/./gu, (letter) => SPELLINGS[letter] ?? letter);
