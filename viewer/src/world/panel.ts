// The panel of a chosen place: what it belongs to, as links, and the commands that would build it.

import { linkTo } from "../address";
import { button, element, figure, make } from "../page";
import { fetchJson } from "../server";
import type { Row } from "./atlas";
import type { Place, Places } from "./places";

/** What the server says of a point. `land` and `sea` are whether there is any close by. */
interface Point {
  degrees: number[];
  land: boolean;
  sea: boolean;
  folder: string;
}

let described: Place | undefined;

/** With no place, hides the panel. */
export async function describe(places: Places, place?: Place): Promise<void> {
  if (place?.key === described?.key) return;
  described = place;
  element("#place").hidden = !place;
  if (!place) return;
  element("#place h2").textContent = place.name;
  element("#commands").replaceChildren();
  const list = element("#place dl");
  const terms = (facts: Record<string, (Node | string | undefined)[]>): HTMLElement[] =>
    Object.entries(facts).flatMap(([term, values]) => {
      const parts = values.flatMap((value) => (value ? [", ", value] : [])).slice(1);
      return parts.length > 0 ? [make("dt", term), make("dd", ...parts)] : [];
    });
  list.replaceChildren(...terms(factsOf(places, place)));

  const point = await fetchJson<Point>(`points/${place.at.x},${place.at.y}.json`).catch(
    () => undefined,
  );
  if (!point || described !== place) return;
  const [longitude, latitude] = point.degrees.map((degrees) => degrees.toFixed(5));
  list.append(
    ...terms({ Position: [longitude, latitude], Height: [`${Math.round(place.at.z)} m`] }),
  );
  // A string of JSON is one of TOML too.
  const recipe = [`world = ${JSON.stringify(point.folder)}`, `at = [${longitude}, ${latitude}]`];
  if (point.land) {
    offerCommand(
      "Terrain here",
      `seastack terrain --world ${quoted(point.folder)} --at=${longitude},${latitude} --out terrain`,
    );
  }
  if (point.land && point.sea) {
    offerCommand(
      "A coast here",
      `printf '%s\\n' ${recipe.map(quoted).join(" ")} | seastack coast --recipe /dev/stdin --out coast`,
    );
  }
}

function factsOf(places: Places, place: Place): Record<string, (Node | string | undefined)[]> {
  const { atlas } = places;
  const { kind, location, province, realm } = place;
  const link = (kinds: string[], row?: Row): Node | string | undefined => {
    const other = row && kinds.map((kind) => places.get(`${kind},${row.id}`)).find(Boolean);
    return other
      ? Object.assign(make("a", other.name), { href: linkTo({ place: other.key }) })
      : row?.name;
  };
  const toTown = (id?: number) => link(["town", "location"], atlas.location(id));
  const toProvince = (id?: number) => link(["province", "sea"], atlas.province(id));
  const toRealm = (id?: number) => link(["realm"], atlas.realm(id));
  const area = (row?: Row) => [row && `${figure(row.area_km2)} km²`];
  const people = (row?: Row) => [row?.population ? figure(row.population) : undefined];
  const biome = [place.biome?.replaceAll("-", " ")];

  if (kind === "realm") {
    const own = atlas.table.provinces.filter(({ owner }) => owner === realm?.id);
    return {
      Capital: [toTown(realm?.capital)],
      Area: area(realm),
      Population: people(realm),
      Provinces: own.map(({ id }) => toProvince(id)),
      Borders: realm?.neighbours.map(toRealm) ?? [],
    };
  }
  if (place.isMark) {
    const isTown = !place.isNameless;
    return {
      Kind: [kind],
      Town: isTown ? [] : [toTown(location?.id)],
      Population: isTown ? people(location) : [],
      Province: [toProvince(province?.id)],
      Realm: [toRealm(realm?.id)],
      Neighbours: (isTown && location?.neighbours.map(toTown)) || [],
      Biome: biome,
    };
  }
  const towns = atlas.table.locations.filter(
    (row) => province?.owner && row.province === province.id,
  );
  return {
    Kind: province ? [] : [kind],
    Realm: [toRealm(realm?.id)],
    Capital: [toTown(province?.owner && province.capital)],
    Area: area(province),
    Population: people(province),
    Towns: towns.map(({ id }) => toTown(id)),
    Borders: province?.neighbours.map(toProvince) ?? [],
    Location: [toTown(location?.id)],
    Biome: biome,
  };
}

/** As one word for a POSIX shell. */
const quoted = (text: string): string =>
  /^[\w/.-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

function offerCommand(title: string, command: string): void {
  const code = make("code", command);
  const copy = button("Copy", () =>
    navigator.clipboard.writeText(command).then(
      () => (copy.textContent = "Copied"),
      () => getSelection()?.selectAllChildren(code),
    ),
  );
  element("#commands").append(
    Object.assign(make("div", make("small", title), copy), { className: "row" }),
    code,
  );
}
