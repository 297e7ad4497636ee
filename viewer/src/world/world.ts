// A world, streamed tile by tile, that behaves as a web map does.

import {
  Color,
  MathUtils,
  PerspectiveCamera,
  SRGBColorSpace,
  Scene,
  type WebGLRenderer,
} from "three";
import {
  type Address,
  isAddressDue,
  keepAddress,
  listOf,
  numbersIn,
  onAddress,
  pushAddress,
  readAddress,
} from "../address";
import { onKey } from "../keys";
import {
  element,
  figure,
  fillWindow,
  offer,
  onClick,
  onDemand,
  pointCompass,
  setState,
  titled,
} from "../page";
import { fetchJson } from "../server";
import { Atlas } from "./atlas";
import { Labels, metresPerPixel } from "./labels";
import { Land } from "./land";
import { MODES, look } from "./materials";
import { describe } from "./panel";
import { Pilot } from "./pilot";
import { LAST_BAND, type Place, Places, scaleAt } from "./places";
import { type Pose, poseOf } from "./pose";
import { offerSearch } from "./search";
import { Stopwatch } from "./stopwatch";
import { type Survey, surveyRegion, surveyWorld } from "./survey";

/** Milliseconds between looks at the tiles that have arrived, while the camera is still. */
const LOADING_PACE = 60;
/** A move that starts after so many milliseconds of rest is a new step in the history. */
const REST = 800;
/** The most pixels that the scale bar is long. */
const SCALE_PIXELS = 120;

export async function showWorld(renderer: WebGLRenderer, isRegion: boolean): Promise<void> {
  element("#help").textContent =
    "Drag or arrows to move · right-drag or Shift to turn · scroll to zoom · double-click to fly down";
  if (isRegion)
    return new WorldMap(renderer, await surveyRegion(), new Places(new Atlas()), false).listen();
  const [survey, atlas, names] = await Promise.all([
    surveyWorld(),
    Atlas.fetch(),
    fetchJson<{ world?: string }>("names.json"),
  ]);
  if (names.world) element("#title").textContent = names.world;
  atlas.fillLegend();
  new WorldMap(
    renderer,
    survey,
    await Places.fetch(atlas, Math.max(...survey.size)),
    true,
  ).listen();
}

class WorldMap {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(45, innerWidth / innerHeight);
  private readonly land: Land;
  private readonly pilot: Pilot;
  private readonly labels: Labels;
  private readonly stopwatch: Stopwatch;
  private readonly wake = onDemand(() => this.frame());
  private alarm?: number;
  private drawn = { pose: "", content: "", at: 0 };
  private chosen?: Place;
  /** When the user last moved the camera, and whether the next move starts a step of the history. */
  private steered = { at: -Infinity, isNew: false };

  /** Unless it `isWhole`, it is a region, which has no names, modes or trees. */
  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly survey: Survey,
    private readonly places: Places,
    private readonly isWhole: boolean,
  ) {
    const { scene, camera } = this;
    this.stopwatch = new Stopwatch(renderer.getContext() as WebGL2RenderingContext);
    this.land = new Land(survey, places.atlas, isWhole, camera, () => this.wakeSoon());
    this.labels = new Labels(places.all, camera, this.land.tiles.group);
    this.pilot = new Pilot(
      camera,
      this.land,
      survey,
      scene,
      renderer.domElement,
      () => this.steer(),
      this.wake,
    );
    scene.background = new Color().setRGB(...look.hazeColour.value.toArray(), SRGBColorSpace);
    scene.add(this.land.tiles.group);
    this.pilot.jumpTo(this.pilot.home());
    this.follow(readAddress());
    this.pilot.jumpTo(this.pilot.goal);
  }

  listen(): void {
    const { pilot, camera, renderer } = this;
    const canvas = renderer.domElement;
    onAddress((address) => this.follow(address));
    fillWindow(renderer, camera, () => {
      this.land.tiles.setResolution(camera, innerWidth, innerHeight);
      this.redraw();
    });
    const steps: [string, string | undefined, () => Pose][] = [
      ["#home", "Home", () => pilot.home()],
      ["#compass", "N", () => pilot.circled(-pilot.goal[3], 0, 1)],
      ["#closer", undefined, () => pilot.circled(0, 0, 1 / 2)],
      ["#farther", undefined, () => pilot.circled(0, 0, 2)],
    ];
    for (const [selector, key, pose] of steps) {
      element(selector).onclick = () => this.go(pose(), this.chosen);
      if (key) onKey(key, () => this.go(pose(), this.chosen));
    }
    for (const selector of ["#steering", "#compass", "#scale"]) element(selector).hidden = false;

    // The first click of two is not meant to choose a place, and is taken back.
    let before: Place | undefined;
    onClick((event) => {
      if (event.detail > 1 || !this.isWhole) return;
      before = this.chosen;
      this.go(undefined, this.placeAt(event));
    });
    canvas.ondblclick = (event) => {
      const hit = pilot.pick(event);
      const isStepTaken = this.chosen !== before;
      if (hit) this.go(pilot.towards(hit), before, !isStepTaken);
    };
    if (!this.isWhole) return;
    canvas.onpointermove = (event) =>
      (canvas.style.cursor = this.labels.at(event) ? "pointer" : "");
    element("#close").onclick = () => this.go(undefined, undefined);
    onKey("Escape", () => this.go(undefined, undefined));
    onKey("Enter", () =>
      this.go(undefined, this.placeAt({ x: innerWidth / 2, y: innerHeight / 2 })),
    );
    if (this.places.all.length === 0) return;
    offerSearch(this.places, (place) => this.go(pilot.over(place.at, place.span), place));
  }

  private placeAt(pixel: { x: number; y: number }): Place | undefined {
    const hit = this.pilot.pick(pixel);
    return (
      this.labels.at(pixel) ??
      (hit && this.places.get(Places.keyOfPoint(hit.point, ...this.land.idsAt(hit))))
    );
  }

  /** Flies to `pose`, if there is one, and chooses `place`. The address says so at once. */
  private go(pose: Pose | undefined, place: Place | undefined, isNewStep = true): void {
    if (pose) this.pilot.flyTo(pose);
    this.choose(place);
    this.steered = { at: -Infinity, isNew: false };
    (isNewStep ? pushAddress : keepAddress)(this.address());
  }

  /** A link names only a place, and leaves the mode as it is. */
  private follow(address: Address): void {
    const { pilot } = this;
    const [pose, place] = [
      numbersIn(address[""], 5) as Pose | undefined,
      this.places.get(address.place),
    ];
    this.setMode(address.mode ?? MODES[pose || !place ? 0 : look.mode.value]);
    if (pose) pilot.jumpTo(pose);
    this.go(
      pose ? undefined : place ? pilot.over(place.at, place.span) : pilot.home(),
      place,
      false,
    );
  }

  private address(): Address {
    const mode = look.mode.value > 0 ? MODES[look.mode.value] : undefined;
    return { "": listOf(this.pilot.goal, 1), mode, place: this.chosen?.key };
  }

  private setMode(name: string): void {
    look.mode.value = this.isWhole ? Math.max(MODES.indexOf(name), 0) : 0;
    const mode = MODES[look.mode.value];
    element("#legend").hidden = mode !== "biome";
    offer("#modes", this.isWhole ? MODES.map(titled) : [], mode, (next) => {
      this.setMode(next);
      this.go(undefined, this.chosen);
    });
  }

  private choose(place?: Place): void {
    this.chosen = place;
    look.chosenProvince.value = (!place?.isMark && place?.province?.id) || 0;
    // The panel grows, and may come to cover a label.
    describe(this.places, place).then(() =>
      this.labels.place(0.9 * look.hazeDistance.value, this.chosen),
    );
    this.redraw();
  }

  private steer(): void {
    const at = performance.now();
    this.steered = { at, isNew: this.steered.isNew || at - this.steered.at > REST };
    setState("loading");
    this.wake();
  }

  private wakeSoon(): void {
    this.alarm ??= setTimeout(() => {
      this.alarm = undefined;
      this.wake();
    }, LOADING_PACE);
  }

  private redraw(): void {
    this.drawn.pose = "";
    setState("loading");
    this.wake();
  }

  private frame(): void {
    const { camera, land, pilot, survey } = this;
    const isHeld = pilot.advance();
    // The horizon is drawn in as the camera sinks, which keeps the depth buffer fine enough.
    const altitude = pilot.altitude();
    const haze = 9 * altitude + 3 * Math.abs(camera.position.z) + 3000 * pilot.clearance ** 0.5;
    const band = Math.log2(scaleAt(0, Math.max(...survey.size)) / metresPerPixel(camera, altitude));
    look.hazeDistance.value = haze;
    look.band.value = MathUtils.clamp(band, 0, LAST_BAND);
    [camera.near, camera.far] = [altitude / 8, 2 * haze];
    camera.updateProjectionMatrix();
    land.tiles.update();

    const pose = String(poseOf(camera).map(Math.fround));
    const hasMoved = pose !== this.drawn.pose;
    const { isSettled } = land;
    const shown = land.shown();
    const content = String(shown.map(({ id }) => id));
    // A slow machine spends its time on loading, not on pictures of half the tiles.
    const isDue = isSettled || performance.now() - this.drawn.at > 20 * this.stopwatch.read();
    if (hasMoved || (isDue && content !== this.drawn.content)) {
      this.renderer.render(this.scene, camera);
      this.stopwatch.start();
      this.measure();
      this.labels.place(0.9 * haze, this.chosen);
      this.drawn = { pose, content, at: performance.now() };
    }
    if (hasMoved) {
      (this.steered.isNew ? pushAddress : keepAddress)(this.address());
      this.steered.isNew = false;
    }

    const level = Math.max(0, ...shown.map(({ level }) => level));
    const facts = [
      `z${level}`,
      survey.band(level),
      `${figure(survey.cell(level))} m cells`,
      `${shown.length} tiles`,
    ];
    element("#status").textContent = [...facts, !isSettled && "loading"]
      .filter(Boolean)
      .join(" · ");
    const isMoving = hasMoved || isHeld || pilot.isFlying;
    const isBusy =
      isMoving || !isSettled || isAddressDue() || Math.abs(pilot.altitude() / altitude - 1) > 0.01;
    setState(isBusy ? "loading" : "idle");
    if (isMoving) this.wake();
    else if (isBusy) this.wakeSoon();
  }

  /** Sets the compass, and the scale bar for the middle of the view. */
  private measure(): void {
    const { camera, pilot } = this;
    pointCompass(poseOf(camera)[3]);
    const scale = metresPerPixel(camera, pilot.focus().point.distanceTo(camera.position));
    const power = 10 ** Math.floor(Math.log10(SCALE_PIXELS * scale));
    const metres = power * ([5, 2].find((digit) => digit * power <= SCALE_PIXELS * scale) ?? 1);
    const bar = element("#scale");
    bar.style.width = `${metres / scale}px`;
    bar.textContent = metres < 1000 ? `${figure(metres)} m` : `${figure(metres / 1000)} km`;
  }
}
