// A terrain's plants and stones: a model of each kind, placed as its list says.

import { MathUtils, Matrix4, type Mesh, Vector3 } from "three";
import { fetchJson } from "../server";
import { type Asset, type Files, type Placed, meshesOf, nameOf } from "./asset";
import type { Member } from "./crowd";

/** More would take seconds to load, and slow each frame. */
const MOST = 300_000;
/** Metres by which trees and boulders are sunk, since the mesh only comes near the listed heights. */
const SINK = 0.3;

export interface Plants {
  members: Member[];
  solids: Placed[];
  notes: string[];
}

export async function plantsOf({ plants }: Asset, files: Files): Promise<Plants> {
  const found: Plants = { members: [], solids: [], notes: [] };
  if (!plants) return found;
  const { kinds } = await fetchJson<{ kinds: Record<string, number[][]> }>(plants.placements);
  const count = Object.values(kinds).reduce((sum, rows) => sum + rows.length, 0);
  if (count === 0) return found;
  const every = Math.ceil(count / MOST);
  if (every > 1) found.notes.push(`1 in ${every} of the ${count} plants and stones is shown`);

  const models = await Promise.all(
    [plants.collider, ...plants.levels].map((path) => files.get(path)),
  );
  for (const [kind, rows] of Object.entries(kinds)) {
    const isOfKind = (mesh: Mesh): boolean => nameOf(mesh) === kind;
    const [collider, ...levels] = models.map(({ scene }) => meshesOf(scene).filter(isOfKind));
    if (levels[0].length === 0) found.notes.push(`there is no model of the kind ${kind}`);
    for (const [x, y, z, turn, scale] of rows.filter((_, index) => index % every === 0)) {
      const matrix = new Matrix4().makeRotationY(MathUtils.degToRad(turn));
      matrix
        .scale(new Vector3(scale, scale, scale))
        .setPosition(x, collider.length > 0 ? y - SINK : y, z);
      found.members.push({ matrix, levels });
      for (const mesh of collider) found.solids.push({ mesh, matrix });
    }
  }
  return found;
}
