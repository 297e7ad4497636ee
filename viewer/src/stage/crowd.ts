// All that stands in a level. The copies of a mesh are drawn in one call, and each copy at the
// level of detail that its size on the screen earns, within a budget for the frame.

import {
  Box3,
  type Camera,
  DynamicDrawUsage,
  Frustum,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  type Mesh,
  Sphere,
  Vector3,
} from "three";
import { type Placed, nameOf, trianglesOf } from "./asset";
import { shadeAsFoliage } from "./shading";

/** The most triangles in a frame. */
const BUDGET = 1_400_000;
// A thing's size is its radius over its distance.
/** With no strain on the budget, a thing may have so many triangles times its size squared. */
const DETAIL = 2_000_000;
/** With no strain, a thing under this size is not drawn. One that has no low level goes sooner. */
const SMALLEST = 0.0015;
const SMALLEST_WITHOUT_LEVELS = 0.011;
/** Each step of strain raises the smallest size by this factor. The first few lower the detail too. */
const STRAIN = 1.25;
const DETAIL_STEPS = 12;
const MOST_STRAIN = 24;
/** A thing with a radius of more metres is ground, which one can be near without its middle being. */
const GROUND = 15;

/** One thing at each level. A level that leaves it out has no meshes. */
export interface Member {
  matrix: Matrix4;
  levels: Mesh[][];
}

/** Matches the nodes of each level to those of the first, by name and place. */
export function membersOf(levels: Placed[][]): Member[] {
  const members = new Map<string, Member>();
  levels.forEach((placed, level) => {
    for (const { mesh, matrix } of placed) {
      const key = `${nameOf(mesh)} ${matrix.elements.map((part) => Math.round(1000 * part))}`;
      if (level === 0 && !members.has(key))
        members.set(key, { matrix, levels: levels.map(() => []) });
      members.get(key)?.levels[level].push(mesh);
    }
  });
  return [...members.values()];
}

/** Meshes that are always placed together. */
class Batch {
  readonly box = new Box3();
  readonly triangles: number;
  capacity = 0;
  private count = 0;
  private parts: InstancedMesh[] = [];

  constructor(
    private readonly meshes: Mesh[],
    private readonly isMirrored: boolean,
  ) {
    for (const { geometry } of meshes) {
      if (!geometry.boundingBox) geometry.computeBoundingBox();
      this.box.union(geometry.boundingBox!);
    }
    this.triangles = meshes.reduce((sum, mesh) => sum + trianglesOf(mesh), 0);
  }

  /** Makes its meshes, once its capacity is known. No copy lies outside `reach`. */
  build(reach: Sphere): InstancedMesh[] {
    const matrices = new InstancedBufferAttribute(new Float32Array(16 * this.capacity), 16);
    this.parts = this.meshes.map(({ geometry, material }) => {
      const part = new InstancedMesh(geometry, material, 0);
      const isClear = (material as Material).transparent;
      (material as Material).forceSinglePass = true;
      shadeAsFoliage(material as Material);
      part.instanceMatrix = matrices.setUsage(DynamicDrawUsage);
      // The renderer turns faces over for a mesh, but not for one instance.
      part.scale.x = this.isMirrored ? -1 : 1;
      part.boundingSphere = reach.clone().applyMatrix4(new Matrix4().scale(part.scale));
      // The sea goes under its foam.
      part.renderOrder = isClear ? -this.box.getSize(new Vector3()).length() : 0;
      return Object.assign(part, { castShadow: !isClear, receiveShadow: true });
    });
    return this.parts;
  }

  add(matrix: Matrix4): void {
    const own = this.isMirrored ? new Matrix4().makeScale(-1, 1, 1).multiply(matrix) : matrix;
    own.toArray(this.parts[0].instanceMatrix.array, 16 * this.count++);
  }

  /** Hands over the copies that were added since the last call. */
  send(): void {
    const { count } = this;
    for (const part of this.parts) Object.assign(part, { count, visible: count > 0 });
    const matrices = this.parts[0].instanceMatrix;
    matrices.clearUpdateRanges();
    matrices.addUpdateRange(0, 16 * count);
    matrices.needsUpdate = true;
    this.count = 0;
  }
}

interface Thing {
  /** Its first mesh in the file. If that is not visible, neither is the thing. */
  original: Mesh;
  matrix: Matrix4;
  sphere: Sphere;
  /** Only for ground. */
  box?: Box3;
  /** From the finest. They end early if the lower levels leave it out. */
  batches: Batch[];
  isLeftOut: boolean;
  size: number;
}

export class Crowd extends Group {
  readonly bounds = new Box3();
  private readonly things: Thing[] = [];
  private readonly batches = new Map<string, Batch>();
  private strain = 0;

  constructor(members: Member[]) {
    super();
    for (const { matrix, levels } of members) {
      const isMirrored = matrix.determinant() < 0;
      const drawn = levels.filter((meshes) => meshes.length > 0);
      const batches = drawn.map((meshes) => this.batch(meshes, isMirrored));
      if (batches.length === 0) continue;
      const box = batches[0].box.clone().applyMatrix4(matrix);
      const sphere = batches[0].box.getBoundingSphere(new Sphere()).applyMatrix4(matrix);
      const isLeftOut = drawn.length < levels.length;
      this.things.push({
        original: drawn[0][0],
        matrix,
        sphere,
        box: sphere.radius > GROUND ? box : undefined,
        batches,
        isLeftOut,
        size: 0,
      });
      this.bounds.union(box);
    }
    const reach = this.bounds.getBoundingSphere(new Sphere());
    for (const batch of this.batches.values()) this.add(...batch.build(reach));
  }

  /** Readies what `camera` sees: all at one `level`, or else each at its own. */
  prepare(camera: Camera, level?: number): this {
    const seen = this.seenBy(camera);
    if (level !== undefined) {
      return this.draw(
        seen,
        ({ batches, isLeftOut }) => batches[level] ?? (isLeftOut ? undefined : batches.at(-1)),
      );
    }
    for (const thing of seen) {
      const { box, sphere } = thing;
      const distance =
        box?.distanceToPoint(camera.position) ?? sphere.center.distanceTo(camera.position);
      thing.size = sphere.radius / distance;
    }
    const fits = (strain: number): boolean => {
      const choose = chooser(strain);
      return seen.reduce((sum, thing) => sum + (choose(thing)?.triangles ?? 0), 0) <= BUDGET;
    };
    while (this.strain > 0 && fits(this.strain - 1)) this.strain--;
    while (this.strain < MOST_STRAIN && !fits(this.strain)) this.strain++;
    return this.draw(seen, chooser(this.strain));
  }

  /** Readies what casts a shadow for the `sun`: the full ground, and the lowest level of the rest. */
  prepareShadows(sun: Camera): this {
    return this.draw(this.seenBy(sun), ({ box, batches, isLeftOut }) =>
      isLeftOut ? undefined : batches.at(box ? 0 : -1),
    );
  }

  private seenBy(camera: Camera): Thing[] {
    const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new Frustum().setFromProjectionMatrix(view);
    return this.things.filter(({ box, sphere }) =>
      box ? frustum.intersectsBox(box) : frustum.intersectsSphere(sphere),
    );
  }

  private draw(things: Thing[], choose: (thing: Thing) => Batch | undefined): this {
    for (const thing of things) if (thing.original.visible) choose(thing)?.add(thing.matrix);
    for (const batch of this.batches.values()) batch.send();
    return this;
  }

  private batch(meshes: Mesh[], isMirrored: boolean): Batch {
    const ids = meshes.map(
      ({ geometry, material }) => `${geometry.id}/${(material as Material).uuid}`,
    );
    const key = `${isMirrored} ${ids}`;
    const batch = this.batches.get(key) ?? new Batch(meshes, isMirrored);
    this.batches.set(key, batch);
    batch.capacity++;
    return batch;
  }
}

function chooser(strain: number): (thing: Thing) => Batch | undefined {
  const detail = DETAIL / STRAIN ** Math.min(strain, DETAIL_STEPS);
  const smallest = SMALLEST * STRAIN ** strain;
  return ({ size, batches, isLeftOut }) => {
    if (size < smallest || (isLeftOut && size < SMALLEST_WITHOUT_LEVELS)) return undefined;
    return batches.find(({ triangles }) => triangles <= detail * size * size) ?? batches.at(-1);
  };
}
