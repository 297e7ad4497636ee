// A model to turn, with its levels, its collider and its animations.

import { type AnimationClip, AnimationMixer, Box3, Group, type Mesh, type Object3D } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { type Asset, type Files, meshesOf, nameOf, placedIn, trianglesOf } from "./asset";
import { Solids } from "./solids";

/** How engines name levels and colliders that share a file with their model. */
const LOD = /_LOD(\d+)$/i;
const COLLIDER = /^U(CX|BX|SP|CP)_|-(conv)?colonly$|_collider_\d+$/;

/** Some of the meshes of a file. */
interface Variant {
  file: GLTF;
  meshes: Mesh[];
}

export class Model {
  /** It holds every file, and turns them if another axis is up. */
  readonly root = new Group();
  readonly bounds = new Box3();
  solids = new Solids([]);
  private readonly mixers = new Map<GLTF, AnimationMixer>();

  private constructor(
    readonly levels: Variant[],
    readonly collider?: Variant,
  ) {
    for (const { file } of collider ? [...levels, collider] : levels) {
      this.root.add(file.scene);
      this.mixers.set(file, new AnimationMixer(file.scene));
    }
    // A skin can take a mesh out of its box.
    for (const mesh of meshesOf(this.root)) mesh.frustumCulled = false;
  }

  static async load(asset: Asset, files: Files): Promise<Model> {
    const whole = async (path: string): Promise<Variant> => {
      const file = await files.get(path);
      return { file, meshes: meshesOf(file.scene) };
    };
    const [{ file, meshes }, ...lower] = await Promise.all(asset.levels.map(whole));
    const only = (isKept: (name: string) => boolean): Variant => ({
      file,
      meshes: meshes.filter((mesh) => isKept(nameOf(mesh))),
    });
    const hulls = only((name) => COLLIDER.test(name));
    if (hulls.meshes.length === meshes.length) return new Model([hulls, ...lower]);

    const levelIn = (name: string): number => Number(name.match(LOD)?.[1] ?? NaN);
    const named = [...new Set(meshes.map((mesh) => levelIn(nameOf(mesh))))].filter(
      (level) => level >= 0,
    );
    const own = (named.length > 0 ? named : [0])
      .sort((a, b) => a - b)
      .map((level) => only((name) => !COLLIDER.test(name) && [level, NaN].includes(levelIn(name))));
    const collider = asset.collider
      ? await whole(asset.collider)
      : hulls.meshes.length > 0
        ? hulls
        : undefined;
    return new Model(lower.length > 0 ? [own[0], ...lower] : own, collider);
  }

  /** The axis that the server took to be up. */
  get up(): string {
    return this.levels[0].file.userData.seastack?.up ?? "y";
  }

  get notes(): string[] {
    const { notes } = this.levels[0].file.userData.seastack ?? {};
    return Array.isArray(notes) ? notes.map(String) : [];
  }

  get clips(): AnimationClip[] {
    return this.levels[0].file.animations;
  }

  /** Stands it with the file's axis `up` upwards. */
  stand(up: string): void {
    this.root.rotation.x = up === this.up ? 0 : up === "y" ? Math.PI / 2 : -Math.PI / 2;
    this.root.updateMatrixWorld(true);
    const { meshes } = this.levels[0];
    this.bounds.makeEmpty();
    for (const mesh of meshes) this.bounds.expandByObject(mesh);
    this.solids = new Solids(placedIn(meshes));
  }

  /** Hides all but `variant`. */
  only({ meshes }: Variant): Object3D {
    const shown = new Set(meshes);
    // By layers, since a mesh that is not visible would hide its children.
    for (const mesh of meshesOf(this.root)) mesh.layers.set(shown.has(mesh) ? 0 : 1);
    return this.root;
  }

  triangles({ meshes }: Variant): number {
    return placedIn(meshes).reduce((sum, { mesh }) => sum + trianglesOf(mesh), 0);
  }

  /** Plays the animation with this index in every level, or none. */
  play(clip?: number): void {
    for (const [{ animations }, mixer] of this.mixers) {
      mixer.stopAllAction();
      if (clip !== undefined && animations[clip]) mixer.clipAction(animations[clip]).play();
    }
  }

  advance(seconds: number): void {
    for (const mixer of this.mixers.values()) mixer.update(seconds);
  }
}
