// Triangles to stand on and to aim at. A mesh gets its BVH when it is first touched, and one
// that is not visible stops nothing.

import { Box3, type BufferGeometry, DoubleSide, Ray, Sphere, Triangle, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import type { Placed } from "./asset";

/** Metres around a query within which the next ones need not look through every mesh. */
const NEIGHBOURHOOD = 16;

export class Solids {
  private readonly trees = new Map<BufferGeometry, MeshBVH>();
  private readonly all: (Placed & { sphere: Sphere })[];
  private near = { within: new Box3(), solids: [] as Placed[] };

  constructor(placed: Placed[]) {
    this.all = placed.map(({ mesh, matrix }) => {
      if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere();
      return { mesh, matrix, sphere: mesh.geometry.boundingSphere!.clone().applyMatrix4(matrix) };
    });
  }

  /** At least those that touch `box`. */
  trianglesIn(box: Box3): Triangle[] {
    if (!this.near.within.containsBox(box)) {
      const within = box.clone().expandByScalar(NEIGHBOURHOOD);
      this.near = {
        within,
        solids: this.all.filter(({ sphere }) => within.intersectsSphere(sphere)),
      };
    }
    const found: Triangle[] = [];
    for (const { mesh, matrix } of this.near.solids) {
      if (!mesh.visible) continue;
      const local = box.clone().applyMatrix4(matrix.clone().invert());
      this.tree(mesh.geometry).shapecast({
        intersectsBounds: (bounds) => local.intersectsBox(bounds),
        intersectsTriangle: ({ a, b, c }) => {
          found.push(new Triangle(...[a, b, c].map((at) => at.clone().applyMatrix4(matrix))));
        },
      });
    }
    return found;
  }

  /** The first point that a ray meets within `reach`, and the copy that it is on. */
  cast(
    from: Vector3,
    direction: Vector3,
    reach = Infinity,
  ): (Placed & { point: Vector3 }) | undefined {
    const ray = new Ray(from, direction);
    let first;
    for (const { mesh, matrix, sphere } of this.all) {
      if (!mesh.visible || sphere.distanceToPoint(from) > reach || !ray.intersectsSphere(sphere))
        continue;
      const local = ray.clone().applyMatrix4(matrix.clone().invert());
      const point = this.tree(mesh.geometry)
        .raycastFirst(local, DoubleSide)
        ?.point.applyMatrix4(matrix);
      if (!point || point.distanceTo(from) > reach) continue;
      [first, reach] = [{ mesh, matrix, point }, point.distanceTo(from)];
    }
    return first;
  }

  /** Of these directions, the first along which one sees farthest, up to `reach`. */
  clearest(from: Vector3, directions: Vector3[], reach: number): Vector3 {
    let best = { direction: directions[0], room: 0 };
    for (const direction of directions) {
      // The point itself may lie on a face.
      const start = from.clone().addScaledVector(direction, reach / 200);
      const hit = this.cast(start, direction, reach);
      if (!hit) return direction;
      if (hit.point.distanceTo(from) > best.room)
        best = { direction, room: hit.point.distanceTo(from) };
    }
    return best.direction;
  }

  private tree(geometry: BufferGeometry): MeshBVH {
    const tree = this.trees.get(geometry) ?? new MeshBVH(geometry, { indirect: true });
    this.trees.set(geometry, tree);
    return tree;
  }
}
