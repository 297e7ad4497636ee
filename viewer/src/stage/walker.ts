// A person on foot: an upright cylinder that starts a step above the ground. So it climbs stairs
// and slopes much as the explorer does, and slides off anything steeper.

import { Box3, MathUtils, Plane, Ray, type Triangle, Vector3 } from "three";
import type { Solids } from "./solids";

/** In metres. */
export const EYE_HEIGHT = 1.7;
const HEIGHT = 1.75;
const RADIUS = 0.28;
const STEP = 0.4;
/** A tread bears the walker from this near. */
const FOOT = 0.2;
/** The cosine of the steepest tread. */
const TREAD = Math.cos(MathUtils.degToRad(47));
const GRAVITY = 9.81;
const FASTEST_FALL = 30;
/** Seconds of one step of the simulation, in which nobody runs as far as the radius. */
const TICK = 1 / 60;
/** The share of a step's height that the eye still lags by after a tick. */
const EASING = 0.75;

export const DOWN = new Vector3(0, -1, 0);

export class Walker {
  private readonly feet = new Vector3();
  /** Metres a second. */
  private fall = 0;
  private lag = 0;
  private isSliding = false;

  constructor(private readonly solids: Solids) {}

  get eye(): Vector3 {
    return this.feet.clone().setY(this.feet.y + EYE_HEIGHT + this.lag);
  }

  get isAtRest(): boolean {
    return this.fall === 0 && this.lag === 0 && !this.isSliding;
  }

  /** Stands on the ground below `point`, and returns whether there is any. */
  dropFrom(point: Vector3): boolean {
    const ground = this.solids.cast(point, DOWN)?.point;
    if (ground) this.feet.copy(ground);
    [this.fall, this.lag, this.isSliding] = [0, 0, false];
    return ground !== undefined;
  }

  /** Tries to go the level `way` in `seconds`. */
  walk(way: Vector3, seconds: number): void {
    const ticks = Math.ceil(Math.max(seconds / TICK, way.length() / (RADIUS / 2)));
    const stride = way.clone().divideScalar(ticks);
    for (let tick = 0; tick < ticks; tick++) this.tick(stride, seconds / ticks);
  }

  private tick(stride: Vector3, seconds: number): void {
    const { feet } = this;
    const from = feet.clone();
    const drop = this.fall > 0 ? this.fall * seconds : STEP;
    const reach = new Box3(
      new Vector3(-3 * RADIUS, -drop, -3 * RADIUS),
      new Vector3(3 * RADIUS, HEIGHT, 3 * RADIUS),
    );
    const triangles = this.solids.trianglesIn(reach.translate(feet));
    const walls = triangles.map(({ a, b, c }) =>
      between([a, b, c], feet.y + STEP, feet.y + HEIGHT),
    );
    const overlap = (at: Vector3): number =>
      Math.max(0, ...walls.map((wall) => RADIUS - across(nearestOnRim(wall, at), at)));

    feet.add(stride);
    for (const wall of [...walls, ...walls, ...walls]) {
      const nearest = nearestOnRim(wall, feet);
      const gap = across(nearest, feet);
      if (nearest && gap > 0 && gap < RADIUS) feet.lerp(nearest.setY(feet.y), 1 - RADIUS / gap);
    }
    // A gap that is too narrow stops the walker, and so does the edge of the level.
    const isWedged = overlap(feet) > Math.max(overlap(from), RADIUS / 20);
    const isOverVoid = (): boolean =>
      this.floor(triangles) < feet.y - drop && !this.solids.cast(this.eye, DOWN);
    if (isWedged || isOverVoid()) feet.copy(from);

    const floor = this.floor(triangles);
    if (floor >= feet.y - drop) {
      if (this.fall === 0) this.lag += feet.y - floor;
      [feet.y, this.fall] = [floor, 0];
    } else {
      feet.y -= this.fall * seconds;
      this.fall = Math.min(this.fall + GRAVITY * seconds, FASTEST_FALL);
    }
    this.lag = Math.abs(this.lag) < 0.005 ? 0 : this.lag * EASING;
    this.isSliding = across(from, feet) > 0.002;
  }

  /** The highest ground within a step: right underfoot, or a tread close by. */
  private floor(triangles: Triangle[]): number {
    const { feet } = this;
    const ray = new Ray(feet.clone().setY(feet.y + STEP), DOWN);
    const heights = triangles.map((triangle) => {
      const { a, b, c } = triangle;
      const under = ray.intersectTriangle(a, b, c, false, new Vector3());
      if (under) return under.y;
      const isTread = Math.abs(triangle.getNormal(new Vector3()).y) > TREAD;
      const near = isTread ? nearestOnRim([a, b, c], feet) : undefined;
      return near && across(near, feet) < FOOT && near.y <= ray.origin.y ? near.y : -Infinity;
    });
    return heights.reduce((most, height) => Math.max(most, height), -Infinity);
  }
}

/** The distance on a map. */
function across(a: Vector3 | undefined, b: Vector3): number {
  return a ? Math.hypot(a.x - b.x, a.z - b.z) : Infinity;
}

/** The part of a convex outline between two heights. */
function between(outline: Vector3[], low: number, high: number): Vector3[] {
  const clip = (points: Vector3[], plane: Plane): Vector3[] =>
    points.flatMap((from, at) => {
      const to = points[(at + 1) % points.length];
      const [here, there] = [plane.distanceToPoint(from), plane.distanceToPoint(to)];
      const crossing = here < 0 !== there < 0 ? [from.clone().lerp(to, here / (here - there))] : [];
      return here < 0 ? crossing : [from, ...crossing];
    });
  return [new Plane(DOWN, high), new Plane(DOWN.clone().negate(), -low)].reduce(clip, outline);
}

/** The point on an outline that is nearest to `point` on a map. */
function nearestOnRim(outline: Vector3[], point: Vector3): Vector3 | undefined {
  let nearest: Vector3 | undefined;
  outline.forEach((from, at) => {
    const to = outline[(at + 1) % outline.length];
    const along = (point.x - from.x) * (to.x - from.x) + (point.z - from.z) * (to.z - from.z);
    const own = from.clone().lerp(to, MathUtils.clamp(along / across(from, to) ** 2 || 0, 0, 1));
    if (across(own, point) < across(nearest, point)) nearest = own;
  });
  return nearest;
}
