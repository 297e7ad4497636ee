// The camera, and how keys and the pointer move it: round a point, on foot, or through the air.

import { type Box3, Euler, MathUtils, PerspectiveCamera, Sphere, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Axis, BACK, FORWARD, HeldKeys, LEFT, RIGHT } from "../keys";
import { onClick, startFlight } from "../page";
import type { Walker } from "./walker";

export const MODES = ["walk", "fly", "orbit"] as const;
export type Mode = (typeof MODES)[number];

/** The field of view across the window's shorter side, in degrees. */
const LENS: Record<Mode, number> = { walk: 62, fly: 62, orbit: 35 };
/** Metres a second, and how many times faster with Shift. */
const SPEED = { walk: 4, fly: 20 };
const HURRY = 3;
/** Radians a second, and for each pixel. */
const TURN = 1.8;
const TURN_PER_PIXEL = 0.003;
/** Metres from the eye to its target, except in an orbit. */
const AHEAD = 10;

export class Rig {
  readonly camera = new PerspectiveCamera();
  mode: Mode = "orbit";
  walker?: Walker;
  private readonly orbit: OrbitControls;
  private readonly keys: HeldKeys;
  private flight?: { from: Vector3[]; to: Vector3[]; share: () => number };
  /** Seconds of going forward that the wheel and the buttons have asked for. */
  private push = 0;

  /** `steered` is called when the user moves the camera. */
  constructor(
    canvas: HTMLElement,
    private readonly steered: () => void,
  ) {
    this.orbit = new OrbitControls(this.camera, canvas);
    this.orbit.zoomToCursor = true;
    this.orbit.addEventListener("change", () => this.mode === "orbit" && steered());
    this.keys = new HeldKeys(steered);

    let last: PointerEvent | undefined;
    canvas.addEventListener("pointermove", (event) => {
      const isLocked = document.pointerLockElement === canvas;
      const [x, y] = isLocked
        ? [event.movementX, event.movementY]
        : [event.x - (last ?? event).x, event.y - (last ?? event).y];
      last = event;
      if (this.mode === "orbit" || !(isLocked || event.buttons)) return;
      this.turn(-TURN_PER_PIXEL * x, -TURN_PER_PIXEL * y);
      steered();
    });
    canvas.addEventListener("pointerdown", (event) => (last = event));
    canvas.addEventListener(
      "wheel",
      ({ deltaY }) => this.mode !== "orbit" && this.approach(-Math.sign(deltaY) / 3),
      { passive: true },
    );
    // A browser may refuse the lock, and dragging still turns the head.
    onClick(() => this.mode !== "orbit" && canvas.requestPointerLock()?.catch(() => {}));
  }

  get target(): Vector3 {
    const { camera } = this;
    if (this.mode === "orbit") return this.orbit.target.clone();
    return camera.getWorldDirection(new Vector3()).multiplyScalar(AHEAD).add(camera.position);
  }

  /** Degrees clockwise from north, which is along −Z. */
  get heading(): number {
    return -MathUtils.radToDeg(new Euler().setFromQuaternion(this.camera.quaternion, "YXZ").y);
  }

  setMode(mode: Mode): void {
    this.mode = mode;
    this.orbit.enabled = mode === "orbit";
    this.setLens();
  }

  setLens(): void {
    const half =
      Math.tan(MathUtils.degToRad(LENS[this.mode] / 2)) / Math.min(this.camera.aspect, 1);
    this.camera.fov = Math.min(2 * MathUtils.radToDeg(Math.atan(half)), 90);
  }

  look(eye: Vector3, target: Vector3): void {
    this.flight = undefined;
    this.camera.position.copy(eye);
    this.camera.lookAt(this.orbit.target.copy(target));
  }

  flyTo(eye: Vector3, target: Vector3): void {
    this.flight = {
      from: [this.camera.position.clone(), this.target],
      to: [eye, target],
      share: startFlight(),
    };
    this.setMode("orbit");
  }

  /** The eye and the target of an orbit that shows all of `bounds`, if `from` is a unit long. */
  static framing(bounds: Box3, from: Vector3): [Vector3, Vector3] {
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    const distance = (radius || 1) / Math.sin(MathUtils.degToRad(LENS.orbit / 2));
    return [from.clone().multiplyScalar(distance).add(center), center];
  }

  faceNorth(): void {
    const angle = MathUtils.degToRad(this.heading);
    if (this.mode === "orbit") this.circle(angle, 0, 1);
    else this.turn(angle, 0);
    this.steered();
  }

  /** Goes as far forward as a key would in so many seconds. */
  approach(seconds: number): void {
    this.push += seconds;
    this.steered();
  }

  /** Moves on by `seconds`, and returns whether it will move again by itself. */
  advance(seconds: number): boolean {
    const { camera, walker, flight, push } = this;
    const held = this.keys.take();
    const axis: Axis = held ?? (() => 0);
    const closer = axis(["Plus"], ["Minus"]) + push;
    this.push = 0;
    if (flight) {
      const share = flight.share();
      const [eye, target] = flight.from.map((from, at) => from.clone().lerp(flight.to[at], share));
      this.look(eye, target);
      if (share < 1) this.flight = flight;
    } else if (this.mode === "orbit") {
      if (held || push)
        this.circle(TURN * axis(RIGHT, LEFT), TURN * axis(BACK, FORWARD), 4 ** -closer);
    } else {
      this.turn(TURN * axis(["ArrowLeft"], ["ArrowRight"]), TURN * axis(["PageUp"], ["PageDown"]));
      const way = new Vector3(axis(["D"], ["A"]), 0, axis(BACK, FORWARD) - closer);
      // Two keys are no faster than one.
      way.setLength(Math.max(Math.abs(way.x), Math.abs(way.z)));
      const speed = SPEED[this.mode] * (this.keys.isShifted ? HURRY : 1);
      if (this.mode === "fly") {
        way.applyQuaternion(camera.quaternion).y += axis(["E"], ["Q"]);
        camera.position.addScaledVector(way, speed);
      } else if (walker && (way.length() > 0 || !walker.isAtRest)) {
        const time = Math.max(seconds, way.length());
        way.applyAxisAngle(camera.up, -MathUtils.degToRad(this.heading));
        walker.walk(way.multiplyScalar(speed), time);
        camera.position.copy(walker.eye);
      }
    }
    return !!held || !!this.flight || (this.mode === "walk" && !!walker && !walker.isAtRest);
  }

  private turn(left: number, up: number): void {
    const STEEPEST = 1.55;
    const { x, y } = new Euler().setFromQuaternion(this.camera.quaternion, "YXZ");
    this.camera.quaternion.setFromEuler(
      new Euler(MathUtils.clamp(x + up, -STEEPEST, STEEPEST), y + left, 0, "YXZ"),
    );
  }

  private circle(right: number, down: number, factor: number): void {
    const { target } = this;
    const { radius, phi, theta } = new Spherical().setFromVector3(
      this.camera.position.clone().sub(target),
    );
    const next = new Spherical(radius * factor, phi + down, theta + right).makeSafe();
    this.look(new Vector3().setFromSpherical(next).add(target), target);
  }
}
