// A level's locked doors and their keys. A key that is taken vanishes, with every door that it opens.

import { Box3, type Object3D, Vector3 } from "three";
import { type Placed, nameOf } from "./asset";

/** Metres from the eye within which a key is taken, across and below. */
const REACH = 1.2;
const STOOP = 2;

function lockOf(node: Object3D | null): string | undefined {
  return node ? (node.userData.seastack?.tags?.lock ?? lockOf(node.parent)) : undefined;
}

export class Locks {
  readonly doors: Placed[];
  private readonly keys: { name: string; box: Box3; node: Object3D }[] = [];
  private held: string[] = [];

  /** `placed` are the meshes under `root`. */
  constructor(root: Object3D, placed: Placed[]) {
    this.doors = placed.filter(({ mesh }) => lockOf(mesh));
    const names = new Set(this.doors.map(({ mesh }) => lockOf(mesh)));
    root.traverse((node) => {
      // Blender numbers its copies.
      const name = [nameOf(node), nameOf(node).replace(/\.\d{3}$/, "")].find((name) =>
        names.has(name),
      );
      if (!name || lockOf(node)) return;
      const box = new Box3()
        .setFromObject(node)
        .expandByPoint(node.getWorldPosition(new Vector3()));
      box.expandByScalar(REACH).max.y += STOOP - REACH;
      this.keys.push({ name, box, node });
    });
  }

  /** Takes the keys in reach of an eye that has moved so, and returns whether there were any. */
  takeAlong(from: Vector3, to: Vector3): boolean {
    const way = new Box3().setFromPoints([from, to]);
    const found = this.keys.filter(({ box }) => box.intersectsBox(way));
    return this.hold([...this.held, ...found.map(({ name }) => name)]);
  }

  /** Holds these keys and no others, and returns whether that is a change. */
  hold(names: string[]): boolean {
    const held = [...new Set(names)].sort();
    if (String(held) === String(this.held)) return false;
    this.held = held;
    for (const { mesh } of this.doors) mesh.visible = !held.includes(lockOf(mesh)!);
    for (const { name, node } of this.keys) node.visible = !held.includes(name);
    return true;
  }

  /** What the walker carries, in words. */
  get carried(): string {
    return this.held.join(", ");
  }
}
