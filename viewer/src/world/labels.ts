// Names and marks over the land. Each shows while the map around it is at a scale that suits it.

import { type Object3D, type PerspectiveCamera, Raycaster, Vector3 } from "three";
import { element, make } from "../page";
import type { Place } from "./places";

/** Pixels that are kept clear around a label, and that a mark's sign is wide. */
const MARGIN = 3;
const SIGN = 16;
/** A mark is put on the ground that is drawn, and not that of the world's cells, once a pixel is so few metres. */
const CLOSE = 40;
/** A name that has no mark may give way by so many lines. */
const SHIFTS = [0, -1, 1, -2, 2];

interface Label {
  span: HTMLElement;
  width: number;
  height: number;
}

export function metresPerPixel(camera: PerspectiveCamera, distance: number): number {
  return (2 * distance * Math.tan((camera.fov * Math.PI) / 360)) / innerHeight;
}

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export class Labels {
  private readonly made = new Map<Place, Label>();
  private readonly ring = Object.assign(make("span"), { className: "ring", hidden: true });
  private shown = new Map<Place, DOMRect>();

  constructor(
    private readonly places: Place[],
    private readonly camera: PerspectiveCamera,
    private readonly land: Object3D,
  ) {
    element("#labels").append(this.ring);
  }

  /** The place whose label is under a pixel. */
  at({ x, y }: { x: number; y: number }): Place | undefined {
    return [...this.shown].find(([, box]) => overlap(box, new DOMRect(x, y, 1, 1)))?.[0];
  }

  /** Places those that are within `reach` metres and not behind the land, the `chosen` one first. */
  place(reach: number, chosen?: Place): void {
    const { camera, ring } = this;
    const covers = [...document.querySelectorAll(".panel, #steering, #scale, footer")];
    const boxes = covers.map((cover) => cover.getBoundingClientRect());
    const isPoint = chosen?.kind === "point";
    this.shown = new Map();
    for (const place of chosen && !isPoint ? [chosen, ...this.places] : this.places) {
      const distance = place.at.distanceTo(camera.position);
      const scale = metresPerPixel(camera, distance);
      const isDue = place === chosen || (scale >= place.scales[0] && scale < place.scales[1]);
      const pixel = isDue && distance < reach && this.pixelOf(place);
      if (!pixel) continue;

      const { span, width, height } = this.measured(place);
      const left = Math.round(pixel[0] - (place.isMark ? SIGN : width) / 2);
      const tries = (place.isMark ? [0] : SHIFTS).map((lines) => {
        const top = Math.round(pixel[1] + (lines - 0.5) * height);
        return new DOMRect(left - MARGIN, top - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
      });
      const box = tries.find((own) => own.top >= 0 && !boxes.some((other) => overlap(own, other)));
      const isCut = left < 0 || left + width > innerWidth;
      if (!box || (isCut && place !== chosen)) continue;
      // The finest ground may cover a label's own point, so the last of the way does not count.
      const towards = place.at.clone().sub(camera.position).normalize();
      const sight = new Raycaster(camera.position, towards, 0, 0.85 * distance);
      if (towards.z > -0.5 && sight.intersectObject(this.land).length > 0) continue;
      boxes.push(box);
      span.style.transform = `translate(${left}px, ${box.top + MARGIN}px)`;
      this.shown.set(place, box);
    }
    for (const [place, { span }] of this.made) span.hidden = !this.shown.has(place);

    // A chosen mark whose name has no room is ringed, as a bare point is.
    const isRinged = isPoint || (chosen?.isMark && !this.shown.has(chosen));
    const pixel = chosen && isRinged && this.pixelOf(chosen);
    ring.hidden = !pixel;
    if (pixel) ring.style.translate = `calc(${pixel[0]}px - 50%) calc(${pixel[1]}px - 50%)`;
  }

  private pixelOf({ at }: Place): number[] | undefined {
    const { camera } = this;
    const onScreen = (point: Vector3, slack: number): number[] | undefined => {
      const { x, y, z } = point.clone().project(camera);
      const isSeen = Math.max(Math.abs(x), Math.abs(y)) <= slack && Math.abs(z) <= 1;
      return isSeen ? [((1 + x) * innerWidth) / 2, ((1 - y) * innerHeight) / 2] : undefined;
    };
    const isClose =
      metresPerPixel(camera, at.distanceTo(camera.position)) < CLOSE && onScreen(at, 2);
    const above = new Raycaster(at.clone().setZ(at.z + 10_000), new Vector3(0, 0, -1));
    return onScreen((isClose && above.intersectObject(this.land)[0]?.point) || at, 1);
  }

  private measured(place: Place): Label {
    let known = this.made.get(place);
    if (!known) {
      const span = make("span", place.isNameless ? "" : place.name);
      span.className = `${place.kind.replace(/\W/g, "")}${place.isMark ? " mark" : ""}`;
      element("#labels").append(span);
      known = { span, width: span.offsetWidth, height: span.offsetHeight };
      this.made.set(place, known);
    }
    return known;
  }
}
