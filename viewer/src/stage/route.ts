// The explorer's walk through a level, to play back through its eyes.

import { BufferGeometry, Line, LineBasicMaterial, MathUtils, Vector3 } from "three";
import { fetchJson } from "../server";
import { upright } from "./asset";
import { EYE_HEIGHT } from "./walker";

const TICKS_PER_SECOND = 60;
/** The eye looks along the way from so many ticks behind to so many ahead. */
const BEHIND = 15;
const AHEAD = 60;
/** Metres from the ground to the line. */
const LIFT = 0.15;

interface Walk {
  up: string;
  failures: string[];
  path?: number[][];
  goals?: { name: string; tick: number }[];
  keys?: { name: string; tick: number }[];
}

export class Route {
  readonly line: Line;
  readonly failures: string[];
  tick = 0;
  private readonly feet: Vector3[];

  private constructor(private readonly walk: Walk) {
    this.feet = (walk.path ?? []).map((at) => upright(at, walk.up));
    this.failures = walk.failures;
    const geometry = new BufferGeometry().setFromPoints(this.feet).translate(0, LIFT, 0);
    this.line = new Line(geometry, new LineBasicMaterial({ color: 0xff5a4a }));
  }

  static async fetch(path: string): Promise<Route> {
    return new Route(await fetchJson<Walk>(path));
  }

  get lastTick(): number {
    return this.feet.length - 1;
  }

  advance(seconds: number): void {
    this.tick = Math.min(this.tick + TICKS_PER_SECOND * seconds, this.lastTick);
  }

  /** The eye and its target. */
  view(): [Vector3, Vector3] {
    const way = this.at(this.tick + AHEAD).sub(this.at(this.tick - BEHIND));
    const eye = this.at(this.tick).add(new Vector3(0, EYE_HEIGHT, 0));
    // A drop or a ladder does not make it look straight down or up.
    const level = Math.hypot(way.x, way.z);
    return [
      eye,
      (level > 0.01 ? way.setY(MathUtils.clamp(way.y, -level, level) / 2) : way.set(0, 0, -1)).add(
        eye,
      ),
    ];
  }

  /** The names of the keys that it has taken so far. */
  keys(): string[] {
    return (this.walk.keys ?? []).filter(({ tick }) => tick <= this.tick).map(({ name }) => name);
  }

  /** Where it is heading, and how far it has come. */
  progress(): string {
    const goal = this.walk.goals?.find(({ tick }) => tick > this.tick);
    const [now, end] = [this.tick, this.lastTick].map((tick) =>
      Math.round(tick / TICKS_PER_SECOND),
    );
    return `${now} of ${end} s${goal ? `, to ${goal.name}` : ""}`;
  }

  private at(tick: number): Vector3 {
    const within = MathUtils.clamp(tick, 0, this.lastTick);
    return this.feet[Math.floor(within)].clone().lerp(this.feet[Math.ceil(within)], within % 1);
  }
}
