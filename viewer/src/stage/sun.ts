// A level's sun. Nothing in a level moves, so its shadows are drawn once, or when one has gone far.

import {
  Box3,
  DirectionalLight,
  MathUtils,
  PerspectiveCamera,
  type Scene,
  Vector3,
  WebGLRenderTarget,
  type WebGLRenderer,
} from "three";
import type { Crowd } from "./crowd";
import { SUN } from "./sky";

/** The side in metres of the largest square that has shadows. */
const REACH = 640;
/** The metres that a texel of the shadow map should cover, and the sides that the map may have. */
const TEXEL = 0.15;
const SIDES: [number, number] = [1024, 4096];

export class Sun extends DirectionalLight {
  private readonly nowhere = new WebGLRenderTarget(1, 1);
  private shaded?: Box3;

  constructor(private readonly crowd: Crowd) {
    super(0xfff1dc, 4);
    const side = Math.min(crowd.bounds.getSize(new Vector3()).length(), REACH);
    this.shadow.mapSize.setScalar(
      MathUtils.clamp(MathUtils.ceilPowerOfTwo(side / TEXEL), ...SIDES),
    );
    this.shadow.autoUpdate = false;
    // The rest stands for light that is thrown back or comes through leaves.
    this.shadow.intensity = 0.85;
    this.castShadow = true;
  }

  /** Has the shadows drawn again, since what casts them has changed. */
  forget(): void {
    this.shaded = undefined;
  }

  /** Draws the shadows around `point` if they are not there yet, and returns whether it did. */
  cast(renderer: WebGLRenderer, scene: Scene, point: Vector3): boolean {
    const { crowd, shadow } = this;
    const { bounds } = crowd;
    const half = new Vector3(REACH / 2, Infinity, REACH / 2);
    const inside = bounds.clampPoint(point, new Vector3());
    const near = new Box3(inside.clone(), inside.clone())
      .expandByScalar(REACH / 4)
      .intersect(bounds);
    if (this.shaded?.containsBox(near)) return false;
    const middle = inside
      .min(bounds.max.clone().sub(half))
      .max(bounds.min.clone().add(half))
      .setY(0);
    const square = new Box3(middle.clone().sub(half), middle.add(half));
    this.shaded = square.intersect(bounds).union(near);

    this.position.copy(this.shaded.getCenter(this.target.position)).add(SUN);
    this.updateMatrixWorld();
    this.target.updateMatrixWorld();
    shadow.updateMatrices(this);
    const { min, max } = this.shaded.clone().applyMatrix4(shadow.camera.matrixWorldInverse);
    // What is towards the sun casts shadows too.
    Object.assign(shadow.camera, {
      left: min.x,
      right: max.x,
      bottom: min.y,
      top: max.y,
      near: -max.z - REACH / 2,
      far: -min.z,
    });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = (2 * Math.max(max.x - min.x, max.y - min.y)) / shadow.mapSize.x;

    // Shadows are drawn only on the way to a picture, so this takes one of nothing.
    const blind = new PerspectiveCamera().translateY(bounds.max.y + 1e7);
    crowd.prepareShadows(shadow.camera);
    shadow.needsUpdate = true;
    renderer.setRenderTarget(this.nowhere);
    renderer.render(scene, blind);
    renderer.setRenderTarget(null);
    return true;
  }

  override dispose(): void {
    super.dispose();
    this.nowhere.dispose();
  }
}
