// The camera's place, which the address keeps so that a view can be shared.

import { Euler, MathUtils, PerspectiveCamera, type Vector3 } from "three";

/** Metres east, north and up; then degrees clockwise from north, and up from straight down. */
export type Pose = [number, number, number, number, number];

export function poseOf(camera: PerspectiveCamera): Pose {
  const { x, z } = new Euler().setFromQuaternion(camera.quaternion, "ZXY");
  return [...camera.position.toArray(), -MathUtils.radToDeg(z), MathUtils.radToDeg(x)];
}

export function setPose(camera: PerspectiveCamera, [east, north, up, heading, tilt]: Pose): void {
  camera.position.set(east, north, up);
  camera.rotation.set(MathUtils.degToRad(tilt), 0, -MathUtils.degToRad(heading), "ZXY");
  camera.updateMatrixWorld();
}

/** The pose that has `point` in the middle of the view, `distance` metres away. */
export function poseTowards(point: Vector3, distance: number, heading: number, tilt: number): Pose {
  const camera = new PerspectiveCamera();
  setPose(camera, [...point.toArray(), heading, tilt]);
  return [...camera.translateZ(distance).position.toArray(), heading, tilt];
}

/** A share of the way from one pose to another. It turns the short way, and rises on a long one. */
export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const pose = from.map((part, at) => MathUtils.lerp(part, to[at], share)) as Pose;
  const way = Math.hypot(to[0] - from[0], to[1] - from[1]);
  pose[2] += 4 * share * (1 - share) * Math.max(way / 2 - Math.max(from[2], to[2]), 0);
  pose[3] = from[3] + share * (MathUtils.euclideanModulo(to[3] - from[3] + 180, 360) - 180);
  return pose;
}
