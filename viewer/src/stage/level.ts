// A place to walk in: a coast, a terrain, a dungeon, or any model that has a Spawn.

import {
  type Box3,
  type Camera,
  Group,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  PointLight,
  Vector3,
} from "three";
import { type Asset, type Files, type Placed, free, meshesOf, nameOf, placedIn } from "./asset";
import { Crowd, membersOf } from "./crowd";
import { Locks } from "./locks";
import { plantsOf } from "./plants";
import { openSea } from "./sea";
import { addGrain } from "./shading";
import { Solids } from "./solids";
import { Sun } from "./sun";
import { DOWN, EYE_HEIGHT } from "./walker";

const STARTS = /^(Spawn|Player)$/;
const WATERS = /^(sea|Water)$/;
/** What one would look towards, by preference. */
const SIGHTS = ["Arch", "Goal"];
/** The colour of each kind of lamp, by the name of its empties. Only the nearest few are lit. */
const LAMPS: Record<string, number> = { fire: 0xffa050, crystal: 0x70d0ff };
const LIT_LAMPS = 8;
/** They are the nearest to the point so many metres before the camera. */
const LIT_AHEAD = 6;
/** Metres from a swimmer's feet to the surface. */
const SWIMMING = 1.2;

export interface Spot {
  name: string;
  at: Vector3;
}

function spotsIn(root: Object3D): Spot[] {
  const spots: Spot[] = [];
  root.traverse((node) => {
    const isEmpty = node.children.length === 0 && !(node instanceof Mesh);
    const { name } = node.userData;
    if (name && (isEmpty || STARTS.test(name)))
      spots.push({ name, at: node.getWorldPosition(new Vector3()) });
  });
  return spots;
}

export function hasStart(root: Object3D): boolean {
  return spotsIn(root).some(({ name }) => STARTS.test(name));
}

export class Level {
  /** What is drawn with the shaded look only. */
  readonly surroundings = new Group();
  readonly sun: Sun;
  /** Where one can be put. */
  readonly spots: Spot[];
  private readonly lamps: Spot[];
  private readonly lights: PointLight[];

  private constructor(
    readonly crowd: Crowd,
    readonly collider: Crowd,
    readonly solids: Solids,
    readonly locks: Locks,
    readonly notes: string[],
    empties: Spot[],
  ) {
    const isLamp = ({ name }: Spot): boolean => name.startsWith("Light");
    const counts = new Map<string, number>();
    this.spots = empties
      .filter((spot) => !isLamp(spot))
      .map(({ name, at }) => {
        const count = counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!;
        return { name: count > 1 ? `${name} ${count}` : name, at };
      });
    this.lamps = empties.filter(isLamp);
    this.lights = this.lamps.slice(0, LIT_LAMPS).map(() => new PointLight(0xffffff, 14, 14));
    this.sun = new Sun(crowd);
    this.surroundings.add(this.sun, ...this.lights);
  }

  static async load(asset: Asset, files: Files): Promise<Level> {
    const placed = async (path?: string | null): Promise<Placed[]> =>
      path ? placedIn(meshesOf((await files.get(path)).scene)) : [];
    const [plants, solid, water, ...levels] = await Promise.all([
      plantsOf(asset, files),
      ...[asset.solid, asset.water, ...asset.levels].map(placed),
    ] as [ReturnType<typeof plantsOf>, ...Promise<Placed[]>[]]);
    for (const { mesh } of asset.plants ? levels.flat() : []) addGrain(mesh.material as Material);
    const waters = [...levels[0], ...water].filter(({ mesh }) => WATERS.test(nameOf(mesh)));
    const sunk = new Matrix4().makeTranslation(0, -SWIMMING, 0);
    const afloat = waters.map(({ mesh, matrix }) => ({
      mesh,
      matrix: sunk.clone().multiply(matrix),
    }));
    const { scene } = await files.get(asset.levels[0]);
    const locks = new Locks(scene, levels[0]);
    const hard = [...solid, ...plants.solids, ...locks.doors];
    const level = new Level(
      new Crowd([...membersOf(levels), ...membersOf([water]), ...plants.members]),
      new Crowd(hard.map(({ mesh, matrix }) => ({ matrix, levels: [[mesh]] }))),
      new Solids([...hard, ...afloat]),
      locks,
      plants.notes,
      spotsIn(scene),
    );
    const sea = waters.find(({ mesh }) => nameOf(mesh) === "sea");
    if (sea) level.surroundings.add(...openSea(sea.mesh, level.bounds.min.y));
    return level;
  }

  get bounds(): Box3 {
    return this.crowd.bounds;
  }

  /** Its Spawn, or else the dry ground that is nearest to its middle. */
  start(): Vector3 {
    const spawn = this.spots.find(({ name }) => STARTS.test(name));
    if (spawn) return spawn.at;
    const TRIES = 200;
    const middle = this.bounds.getCenter(new Vector3()).setY(this.bounds.max.y + 1);
    const { x, z } = this.bounds.getSize(new Vector3());
    for (let turn = 0; turn < TRIES; turn++) {
      // A sunflower's spiral, whose seeds are the golden angle apart.
      const out = new Vector3().setFromCylindricalCoords(
        0.5 * Math.sqrt(turn / TRIES),
        2.4 * turn,
        0,
      );
      const hit = this.solids.cast(out.multiply(new Vector3(x, 0, z)).add(middle), DOWN);
      const isLevel = (step: Vector3): boolean => {
        const beside = hit && this.solids.cast(out.clone().add(step), DOWN);
        return (
          !!beside &&
          !WATERS.test(nameOf(beside.mesh)) &&
          Math.abs(beside.point.y - hit.point.y) < 0.5
        );
      };
      if (hit && [new Vector3(2, 0, 0), new Vector3(0, 0, 2)].every(isLevel)) return hit.point;
    }
    return middle;
  }

  /** The level direction in which someone at `feet` has most to see. */
  outlook(feet: Vector3): Vector3 {
    const [BEARINGS, FAR_ENOUGH] = [16, 25];
    const sights = SIGHTS.flatMap((name) => this.spots.filter((spot) => spot.name === name));
    const { x, z } = (sights[0]?.at.clone() ?? this.bounds.getCenter(new Vector3())).sub(feet);
    const directions = Array.from({ length: BEARINGS }, (_, at) => {
      const aside = ((at % 2 ? 1 : -1) * Math.ceil(at / 2) * 2 * Math.PI) / BEARINGS;
      return new Vector3().setFromCylindricalCoords(1, Math.atan2(x, z) + aside, 0);
    });
    return this.solids.clearest(feet.clone().setY(feet.y + EYE_HEIGHT), directions, FAR_ENOUGH);
  }

  /** Lights the lamps that matter most to `camera`. */
  light(camera: Camera): void {
    const position = camera.localToWorld(new Vector3(0, 0, -LIT_AHEAD));
    this.lamps.sort((a, b) => a.at.distanceToSquared(position) - b.at.distanceToSquared(position));
    this.lights.forEach((light, index) => {
      const { name, at } = this.lamps[index];
      light.position.copy(at);
      light.color.set(LAMPS[name.split(".")[1]] ?? 0xffffff);
    });
  }

  free(): void {
    [this.crowd, this.collider, this.surroundings].forEach(free);
    this.sun.dispose();
  }
}
