// Draws a model or a level in one of the looks.

import {
  DoubleSide,
  type FogExp2,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshNormalMaterial,
  NeutralToneMapping,
  type Object3D,
  PMREMGenerator,
  type PerspectiveCamera,
  type Scene,
  Vector3,
  type WebGLRenderer,
} from "three";
import type { Level } from "./level";
import type { Model } from "./model";
import { outdoors, studio, workshop } from "./sky";

export const LOOKS = ["shaded", "wireframe", "normals", "collider"] as const;
export type Look = (typeof LOOKS)[number];

const BEHIND_LINES = {
  side: DoubleSide,
  polygonOffset: true,
  polygonOffsetFactor: 1,
  polygonOffsetUnits: 1,
};
const CLAY = new MeshLambertMaterial({ color: 0x9aa0a6, ...BEHIND_LINES });
const HULL = new MeshLambertMaterial({ color: 0x58a878, flatShading: true, ...BEHIND_LINES });
const GLASS = new MeshBasicMaterial({
  color: 0x30d070,
  transparent: true,
  opacity: 0.25,
  depthWrite: false,
});
const LINES = new MeshBasicMaterial({
  color: 0x101820,
  wireframe: true,
  transparent: true,
  opacity: 0.55,
});
const HULL_LINES = new MeshBasicMaterial({ color: 0x60ff9c, wireframe: true });
const NORMALS = new MeshNormalMaterial();
/** The materials that are drawn one over the other. */
const COATS = {
  shaded: [null],
  wireframe: [CLAY, LINES],
  normals: [NORMALS],
  collider: [HULL, LINES],
};

export class Painter {
  private readonly scenes = new Map<() => Scene, Scene>();

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly camera: PerspectiveCamera,
  ) {
    renderer.toneMapping = NeutralToneMapping;
    renderer.shadowMap.enabled = true;
    renderer.autoClear = renderer.info.autoReset = false;
  }

  /** The collider is drawn over the model, to show how it fits. */
  model(model: Model, level: number, look: Look): void {
    const scene = this.scene(look === "shaded" || look === "collider" ? studio : workshop);
    this.begin();
    const shown = model.only(model.levels[level]);
    this.coat(scene, [shown], COATS[look === "collider" ? "shaded" : look], true);
    if (look === "collider" && model.collider) {
      this.coat(scene, [model.only(model.collider)], [GLASS, HULL_LINES], false);
    }
  }

  /** Returns false if it spent the frame on shadows, and has drawn nothing yet. */
  level(
    level: Level,
    detail: number | undefined,
    look: Look,
    focus: Vector3,
    more: Object3D[],
  ): boolean {
    const { renderer, camera } = this;
    const { crowd, collider, surroundings, bounds } = level;
    const scene = this.scene(look === "shaded" ? outdoors : workshop);
    const shown =
      look === "shaded" ? [crowd, surroundings] : [look === "collider" ? collider : crowd];
    if (look === "shaded") {
      /** The haze takes two thirds of the colour in so many metres, and twice the level's size. */
      const HAZE = 2500;
      (scene.fog as FogExp2).density = 1 / (HAZE + 2 * bounds.getSize(new Vector3()).length());
      level.light(camera);
      const isCast = level.sun.cast(renderer, scene.add(...shown), focus);
      scene.remove(...shown);
      if (isCast) return false;
    }
    this.begin();
    if (look === "collider") collider.prepare(camera);
    else crowd.prepare(camera, detail);
    this.coat(scene, shown, COATS[look], true);
    if (more.length > 0) this.coat(scene, more, [null], false);
    return true;
  }

  private scene(make: () => Scene): Scene {
    const known = this.scenes.get(make);
    if (known) return known;
    const scene = make();
    // Blurring its light takes dozens of draw calls, which belong to no frame.
    scene.environment &&= new PMREMGenerator(this.renderer).fromEquirectangular(
      scene.environment,
    ).texture;
    this.scenes.set(make, scene);
    return scene;
  }

  private begin(): void {
    this.renderer.info.reset();
    this.renderer.clear();
  }

  private coat(
    scene: Scene,
    objects: Object3D[],
    materials: (Material | null)[],
    isFirst: boolean,
  ): void {
    const { background } = scene;
    scene.add(...objects);
    materials.forEach((material, at) => {
      scene.overrideMaterial = material;
      scene.background = isFirst && at === 0 ? background : null;
      this.renderer.render(scene, this.camera);
    });
    Object.assign(scene.remove(...objects), { background, overrideMaterial: null });
  }
}
