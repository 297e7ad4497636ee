// The camera over a world, and how the pointer, the keys and flights move it.

import { EnvironmentControls } from "3d-tiles-renderer/three";
import {
  type Intersection,
  MathUtils,
  type PerspectiveCamera,
  Raycaster,
  type Scene,
  Vector2,
  Vector3,
} from "three";
import { BACK, FORWARD, HeldKeys, LEFT, RIGHT } from "../keys";
import { startFlight } from "../page";
import type { Land } from "./land";
import { type Pose, poseBetween, poseOf, poseTowards, setPose } from "./pose";
import type { Survey } from "./survey";

/** What a second of a key does: a share of the distance to the ground, degrees, and a factor. */
const PAN = 0.7;
const TURN = 70;
const ZOOM = 6;
/** In degrees from straight down: of the whole map, the most that a flight takes, and the most at all. */
const MAP_TILT = 15;
const FLIGHT_TILT = 62;
const MOST_TILT = 85;

export class Pilot {
  private readonly controls: EnvironmentControls;
  private readonly keys: HeldKeys;
  private flight?: { from: Pose; to: Pose; share: () => number };

  /** `steered` is called whenever the user takes hold of the camera, and `wake` to have it moved. */
  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly land: Land,
    private readonly survey: Survey,
    scene: Scene,
    canvas: HTMLElement,
    steered: () => void,
    wake: () => void,
  ) {
    const controls = (this.controls = new EnvironmentControls(scene, camera, canvas));
    Object.assign(controls, {
      up: new Vector3(0, 0, 1),
      maxDistance: 4 * Math.max(...survey.size),
    });
    controls.cameraRadius = controls.minDistance = 3 * survey.finestCell;
    controls.fallbackPlane.normal.set(0, 0, 1);
    const takeHold = (): void => {
      this.flight = undefined;
      steered();
    };
    this.keys = new HeldKeys(takeHold);
    for (const type of ["start", "change", "end"] as const) controls.addEventListener(type, wake);
    canvas.addEventListener("wheel", takeHold, { passive: true });
    canvas.addEventListener("pointermove", ({ buttons }) => buttons && takeHold());
  }

  /** Where the camera is or, in a flight, where it will be. */
  get goal(): Pose {
    return this.flight?.to ?? poseOf(this.camera);
  }

  get isFlying(): boolean {
    return this.flight !== undefined;
  }

  /** The nearest that the camera comes to the ground, in metres. */
  get clearance(): number {
    return this.controls.minDistance;
  }

  /** The view of the whole map. */
  home(): Pose {
    const { middle, size } = this.survey;
    const fit = Math.max(size[1], size[0] / this.camera.aspect);
    return poseTowards(middle, 1.28 * fit, 0, MAP_TILT);
  }

  /** A view that is `span` metres across, with `point` in its middle. */
  over(point: Vector3, span: number): Pose {
    const distance =
      span /
      (2 * Math.tan(MathUtils.degToRad(this.camera.fov / 2)) * Math.min(this.camera.aspect, 1));
    const tilt = MathUtils.mapLinear(
      Math.log2(Math.max(...this.survey.size) / span),
      0,
      5,
      MAP_TILT,
      45,
    );
    return poseTowards(point, distance, this.goal[3], MathUtils.clamp(tilt, MAP_TILT, 45));
  }

  /** Three quarters of the way to a point. It looks more across the land the lower it is. */
  towards({ point, distance }: Intersection): Pose {
    const [, , , heading, tilt] = this.goal;
    return poseTowards(
      point,
      Math.max(distance / 4, 10 * this.clearance),
      heading,
      Math.min(tilt + 12, FLIGHT_TILT),
    );
  }

  /** The goal, turned and tilted by so many degrees about the middle of the view, and `factor` times as far. */
  circled(turn: number, raise: number, factor: number): Pose {
    const [, , , heading, tilt] = this.goal;
    const { point, distance } = this.focus();
    const next = MathUtils.clamp(
      distance * factor,
      Math.min(2 * this.clearance, distance),
      this.controls.maxDistance,
    );
    return poseTowards(
      point,
      next,
      heading + turn,
      MathUtils.clamp(tilt + raise, 0, Math.max(MOST_TILT, tilt)),
    );
  }

  jumpTo(pose: Pose): void {
    this.flight = undefined;
    setPose(this.camera, pose);
  }

  flyTo(to: Pose): void {
    this.flight = { from: poseOf(this.camera), to, share: startFlight() };
  }

  /** The ground or water under a pixel. */
  pick({ x, y }: { x: number; y: number }): Intersection | undefined {
    const ray = new Raycaster();
    ray.setFromCamera(
      new Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight),
      this.camera,
    );
    return this.land.cast(ray);
  }

  /** What is in the middle of the view from the goal. Off the land, that is at sea level or in the air. */
  focus(): { point: Vector3; distance: number } {
    const LEAST_DESCENT = 0.1;
    const camera = this.camera.clone();
    setPose(camera, this.goal);
    const caster = new Raycaster(camera.position, camera.getWorldDirection(new Vector3()));
    const { origin, direction } = caster.ray;
    const distance =
      this.land.cast(caster)?.distance ??
      Math.max(origin.z, this.clearance) / Math.max(-direction.z, LEAST_DESCENT);
    return { point: caster.ray.at(distance, new Vector3()), distance };
  }

  /** Metres from the camera to the ground that is under it, or to the sea. */
  altitude(): number {
    const { position } = this.camera;
    const below = new Raycaster(position, new Vector3(0, 0, -1)).intersectObject(
      this.land.tiles.group,
    );
    return Math.max(below[0]?.distance ?? position.z, this.clearance);
  }

  /** Moves the camera for one frame, and returns whether a key is held. */
  advance(): boolean {
    const { camera, flight, keys } = this;
    const held = keys.take();
    if (flight) {
      const share = flight.share();
      setPose(camera, poseBetween(flight.from, flight.to, share));
      if (share === 1) this.flight = undefined;
    } else if (held) {
      const way = new Vector2(held(RIGHT, LEFT), held(FORWARD, BACK));
      // With Shift, the same keys turn and tilt.
      const twist = keys.isShifted ? way.clone() : new Vector2();
      const turn = twist.x + held(["E"], ["Q"]);
      const pose = this.circled(
        TURN * turn,
        TURN * (twist.y + held(["PageUp"], ["PageDown"])),
        ZOOM ** held(["Minus"], ["Plus"]),
      );
      way
        .sub(twist)
        .rotateAround(new Vector2(), -MathUtils.degToRad(pose[3]))
        .multiplyScalar(PAN * this.focus().distance);
      [pose[0], pose[1]] = [pose[0] + way.x, pose[1] + way.y];
      setPose(camera, pose);
    }
    this.controls.update();
    camera.updateMatrixWorld();
    return held !== undefined;
  }
}
