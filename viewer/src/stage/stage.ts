// Shows one asset at a time, as a model to turn or a level to walk, with the controls for it.

import { Raycaster, Vector2, Vector3, type WebGLRenderer } from "three";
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
  fillList,
  fillWindow,
  make,
  offer,
  onDemand,
  pointCompass,
  reportError,
  setState,
  titled,
} from "../page";
import { fetchJson } from "../server";
import { type Asset, Files } from "./asset";
import { type Report, clearGates, showGates } from "./gates";
import { Level, hasStart } from "./level";
import { Model } from "./model";
import { LOOKS, type Look, Painter } from "./painter";
import { MODES, type Mode, Rig } from "./rig";
import { Route } from "./route";
import { offerSpots } from "./spots";
import { EYE_HEIGHT, Walker } from "./walker";

const HELP: Record<Mode, string> = {
  walk: "W A S D to walk · Shift to run · drag or ← → to look · click to hold the mouse",
  fly: "W A S D to fly · Q E down and up · Shift for speed · drag or ← → to look",
  orbit: "Drag or arrows to turn · right-drag to move · scroll to zoom · double-click to centre",
};
/** Where a model is first seen from, and a level in an orbit. */
const FRONT = new Vector3(0.45, 0.4, 0.8);
const ABOVE = new Vector3(0.2, 0.36, 0.56);
/** The most seconds that one frame moves anything on by. */
const LONGEST_FRAME = 1;

export class Stage {
  private readonly rig: Rig;
  private readonly painter: Painter;
  private readonly wake = onDemand(() => this.frame());
  private readonly ring = Object.assign(make("span"), { className: "ring", hidden: true });
  private assets: Asset[] = [];
  private shown?: { asset: Asset; files: Files; subject: Model | Level; notes: string[] };
  /** The files that are being read. Any others have been overtaken. */
  private loading?: Files;
  private look: Look = "shaded";
  /** With none, a level chooses for each thing, and a model shows its finest. */
  private detail?: number;
  private up?: string;
  private clip?: number;
  private isPaused = false;
  private route?: Route;
  private isReplaying = false;
  private fault?: Vector3;
  /** When the last frame was, if things have moved since. */
  private lastFrame?: number;

  constructor(
    private readonly renderer: WebGLRenderer,
    /** What the command says is up. */
    private readonly givenUp?: string,
  ) {
    const rig = (this.rig = new Rig(renderer.domElement, () => this.interrupt()));
    this.painter = new Painter(renderer, rig.camera);
    fillWindow(renderer, rig.camera, () => this.redraw());
    element("#labels").append(this.ring);
    element("#steering").hidden = false;
    element<HTMLDetailsElement>("#gates").open = innerWidth > 900;

    const onChange = (selector: string, changed: (value: string) => void): void => {
      const input = element<HTMLInputElement>(selector);
      input.oninput = () => {
        changed(input.value);
        this.redraw();
      };
    };
    onChange("#assets", (index) => this.choose(this.assets[Number(index)]));
    offerSpots((index) => this.goTo(index));
    onChange("#clips", (index) => ((this.clip = index ? Number(index) : undefined), this.play()));
    onChange("#tick", (tick) => this.seek(Number(tick)));
    element("#pause").onclick = () => ((this.isPaused = !this.isPaused), this.redraw());
    element("#replay").onclick = () => this.replay();
    element("#compass").onclick = () => rig.faceNorth();
    element("#closer").onclick = () => rig.approach(0.4);
    element("#farther").onclick = () => rig.approach(-0.4);
    element("#home").onclick = () => this.goHome(rig.mode);
    onKey("Home", () => this.goHome(rig.mode));
    renderer.domElement.ondblclick = (event) => this.centre(event);
    onAddress((address) => {
      const asset = this.named(address);
      if (asset === this.shown?.asset && !this.loading) this.follow(address);
      else this.open(asset, address);
    });
  }

  /** Shows the asset that the address names. A later call keeps the camera and every choice. */
  async show(assets: Asset[]): Promise<void> {
    this.assets = assets;
    const list = element("#assets");
    list.replaceChildren(...assets.map(({ name }, index) => new Option(name, String(index))));
    list.hidden = assets.length < 2;
    await this.open(this.named(readAddress()), this.shown ? undefined : readAddress());
  }

  private named({ asset }: Address): Asset {
    return this.assets.find(({ name }) => name === asset) ?? this.assets[0];
  }

  /** A step in the history. The look stays, and so does the up axis among files of one format. */
  private choose(asset: Asset): void {
    const formatOf = (asset?: Asset) => asset?.name.split(".").pop()?.toLowerCase();
    const up = formatOf(asset) === formatOf(this.shown?.asset) ? this.up : undefined;
    const address = { asset: asset.name, look: this.look, up };
    pushAddress(address);
    this.open(asset, address);
  }

  /** With no `address`, the asset takes the place of the last, and the view stays. */
  private async open(asset: Asset, address?: Address): Promise<void> {
    const files = (this.loading = new Files());
    setState("loading");
    element<HTMLSelectElement>("#assets").value = String(this.assets.indexOf(asset));
    let subject: Model | Level | undefined;
    try {
      const isLevel = asset.walkable || hasStart((await files.get(asset.levels[0])).scene);
      subject = await (isLevel ? Level.load(asset, files) : Model.load(asset, files));
      if (this.loading === files) reportError("asset");
    } catch (error) {
      if (this.loading === files) reportError("asset", error);
    }
    if (this.loading !== files) return files.free();
    this.loading = undefined;
    if (!subject) {
      files.free();
      if (address) this.showNothing();
      return setState("failed");
    }

    this.free();
    this.shown = { asset, files, subject, notes: [...subject.notes] };
    this.rig.walker = subject instanceof Level ? new Walker(subject.solids) : undefined;
    if (subject instanceof Model) subject.stand(this.up ?? subject.up);
    if (address) this.clip = undefined;
    this.fillLists();
    if (address) this.follow(address);
    else this.setMode(this.rig.mode);
    this.measure();
  }

  private free(): void {
    const { shown } = this;
    if (shown?.subject instanceof Level) shown.subject.free();
    shown?.files.free();
    this.route?.line.geometry.dispose();
    this.shown = this.route = this.fault = undefined;
    this.isReplaying = false;
  }

  /** The last asset and its gates must not pass for those of one that cannot be read. */
  private showNothing(): void {
    const PARTS = "modes looks levels ups spots replay tick clips pause notes gates".split(" ");
    this.free();
    this.renderer.clear();
    for (const part of [this.ring, ...PARTS.map((id) => element(`#${id}`))]) part.hidden = true;
    element("#status").textContent = "There is nothing to show.";
  }

  private fillLists(): void {
    const { subject, notes } = this.shown!;
    const fill = (
      selector: string,
      title: string,
      items: { name: string }[],
      chosen?: number,
    ): void => {
      const list = element<HTMLSelectElement>(selector);
      list.replaceChildren(
        new Option(title, ""),
        ...items.map(({ name }, index) => new Option(name, String(index))),
      );
      Object.assign(list, { value: chosen ?? "", hidden: items.length === 0 });
    };
    fill("#spots", "Go to…", subject instanceof Level ? subject.spots : []);
    fill("#clips", "No animation", subject instanceof Model ? subject.clips : [], this.clip);
    fillList("#notes", notes);
    this.play();
  }

  private note(lines: string[]): void {
    this.shown!.notes.push(...lines);
    fillList("#notes", this.shown!.notes);
  }

  private async measure(): Promise<void> {
    const shown = this.shown!;
    clearGates(shown.asset.gates ? "Gates: measuring…" : undefined);
    if (!shown.asset.gates) return;
    const failed = ({ message }: Error): Report => ({ up: "y", gates: [], error: message });
    const report = await fetchJson<Report>(shown.asset.gates).catch(failed);
    if (shown !== this.shown) return;
    showGates(report, (point) => this.showFault(point));
    this.note(report.notes ?? []);
  }

  private follow(address: Address): void {
    const { subject } = this.shown!;
    const [eye, target] = [address.eye, address.target].map((text) => numbersIn(text, 3));
    this.look = LOOKS.find((look) => look === address.look) ?? "shaded";
    this.detail = /^\d+$/.test(address.level ?? "") ? Number(address.level) : undefined;
    this.up = address.up === "y" || address.up === "z" ? address.up : this.givenUp;
    if (subject instanceof Model) subject.stand(this.up ?? subject.up);
    const mode = MODES.find((mode) => mode === address.mode);
    if (!eye || !target) return this.goHome(mode ?? "walk");
    this.rig.look(new Vector3(...eye), new Vector3(...target));
    this.setMode(mode ?? "fly");
  }

  private address(): Address {
    const { rig, look, detail, up } = this;
    const { asset, subject } = this.shown!;
    const size = subject.bounds.getSize(new Vector3()).length();
    const decimals = Math.min(Math.max(Math.ceil(4 - Math.log10(size)), 2), 12);
    return {
      asset: this.assets.length > 1 ? asset.name : undefined,
      eye: listOf(rig.camera.position.toArray(), decimals),
      target: listOf(rig.target.toArray(), decimals),
      mode: subject instanceof Level ? rig.mode : undefined,
      level: detail?.toString(),
      look: look === "shaded" ? undefined : look,
      up,
    };
  }

  /** Changes how the camera moves, and leaves it where it is as far as it can. */
  private setMode(mode: Mode): void {
    const { rig } = this;
    const { subject } = this.shown!;
    const { position } = rig.camera;
    rig.setMode(subject instanceof Level ? mode : "orbit");
    if (rig.mode === "walk") {
      const fromAbove = position.clone().setY(subject.bounds.max.y + 1);
      if (![position, fromAbove].some((point) => rig.walker!.dropFrom(point)))
        return this.goHome("walk");
      position.copy(rig.walker!.eye);
    }
    this.interrupt();
  }

  /** An orbit of a level shows all of it, and a walk from there starts at its start. */
  private chooseMode(mode: Mode): void {
    const isFromOrbit = mode === "walk" && this.rig.mode === "orbit";
    if (mode === "orbit" || isFromOrbit) this.goHome(mode);
    else this.setMode(mode);
  }

  private goHome(mode: Mode): void {
    const subject = this.shown?.subject;
    if (!subject) return;
    this.fault = undefined;
    if (subject instanceof Level && mode !== "orbit") {
      if (subject.locks.hold([])) subject.sun.forget();
      if (this.route) this.route.tick = 0;
      return this.standAt(subject, subject.start(), mode);
    }
    this.rig.look(...Rig.framing(subject.bounds, subject instanceof Level ? ABOVE : FRONT));
    this.setMode("orbit");
  }

  private goTo(spot: number): void {
    const level = this.shown!.subject as Level;
    this.standAt(level, level.spots[spot].at, "walk");
  }

  /** One flies at a spot that has no ground close under it. */
  private standAt(level: Level, feet: Vector3, mode: Mode): void {
    const { rig } = this;
    const eye = feet.clone().setY(feet.y + EYE_HEIGHT);
    const isOnGround =
      rig.walker!.dropFrom(eye) && rig.walker!.eye.distanceTo(eye) < 2 * EYE_HEIGHT;
    if (isOnGround) eye.copy(rig.walker!.eye);
    rig.look(eye, level.outlook(feet).add(eye));
    rig.setMode(isOnGround ? mode : "fly");
    this.interrupt();
  }

  private centre({ x, y }: MouseEvent): void {
    const { rig } = this;
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight),
      rig.camera,
    );
    const point = this.shown?.subject.solids.cast(caster.ray.origin, caster.ray.direction)?.point;
    if (point && rig.mode === "orbit")
      rig.flyTo(point.clone().lerp(rig.camera.position, 0.5), point);
    this.redraw();
  }

  /** Flies to where `point` can be seen from, and rings it. */
  private showFault(point: Vector3): void {
    const [SHARE_OF_SIZE, FARTHEST] = [0.7, 25];
    const { subject } = this.shown!;
    const { bounds, solids } = subject;
    if (subject instanceof Model) subject.root.localToWorld(point);
    const distance = Math.min(SHARE_OF_SIZE * bounds.getSize(new Vector3()).length(), FARTHEST);
    const outwards = point
      .clone()
      .sub(bounds.getCenter(new Vector3()))
      .normalize()
      .addScaledVector(FRONT, 0.4);
    const directions = [0.5, 1.2, 1.9, 2.6]
      .flatMap((down) =>
        [0, 1, 2, 3, 4, 5].map((round) =>
          new Vector3().setFromSphericalCoords(1, down, round * 1.05),
        ),
      )
      .sort((a, b) => b.dot(outwards) - a.dot(outwards));
    const direction = solids.clearest(point, directions, distance);
    this.fault = point;
    this.rig.flyTo(point.clone().addScaledVector(direction, distance), point);
    this.interrupt();
  }

  private play(): void {
    this.isPaused = false;
    if (this.shown!.subject instanceof Model) this.shown!.subject.play(this.clip);
  }

  private async replay(): Promise<void> {
    if (this.isReplaying) return this.setMode("walk");
    const shown = this.shown!;
    if (!this.route) {
      element("#status").textContent = "The explorer is finding its route…";
      const route = await Route.fetch(shown.asset.route!).catch((error) =>
        reportError("asset", error),
      );
      if (!route || shown !== this.shown) return;
      this.note(route.failures);
      if (route.lastTick < 0) return this.note(["The scenario has no walk to replay."]);
      this.route = route;
    }
    if (this.route.tick === this.route.lastTick) this.route.tick = 0;
    this.rig.setMode("walk");
    this.isReplaying = true;
    this.redraw();
  }

  private seek(tick: number): void {
    const { locks, sun } = this.shown!.subject as Level;
    this.route!.tick = tick;
    if (locks.hold(this.route!.keys())) sun.forget();
    this.rig.look(...this.route!.view());
    this.rig.setMode("walk");
    this.rig.walker!.dropFrom(this.rig.camera.position);
  }

  /** The user takes over from a replay. */
  private interrupt(): void {
    this.isReplaying = false;
    this.redraw();
  }

  private redraw(): void {
    if (this.shown) setState("loading");
    this.wake();
  }

  private frame(): void {
    if (!this.shown) return;
    const { rig, route, painter } = this;
    const { subject } = this.shown;
    const now = performance.now();
    const seconds = Math.min((now - (this.lastFrame ?? now)) / 1000, LONGEST_FRAME);
    const isPlaying = this.clip !== undefined && !this.isPaused;
    const before = rig.camera.position.clone();
    let isMoving = rig.advance(seconds);
    if (route && this.isReplaying) {
      route.advance(seconds);
      this.seek(route.tick);
      this.isReplaying = route.tick < route.lastTick;
    }
    this.aim();
    this.fillControls();

    let status;
    if (subject instanceof Model) {
      const level = Math.min(this.detail ?? 0, subject.levels.length - 1);
      if (isPlaying) subject.advance(seconds);
      painter.model(subject, level, this.look);
      const counted = (this.look === "collider" && subject.collider) || subject.levels[level];
      const sides = subject.bounds
        .getSize(new Vector3())
        .toArray()
        .map((side) => figure(side));
      status = `${figure(subject.triangles(counted), 12)} triangles · ${sides.join(" × ")} m`;
    } else {
      const hasWalked =
        rig.mode === "walk" && !this.isReplaying && !before.equals(rig.camera.position);
      if (hasWalked && subject.locks.takeAlong(before, rig.camera.position)) subject.sun.forget();
      const focus = rig.mode === "orbit" ? rig.target : rig.camera.position;
      if (!painter.level(subject, this.detail, this.look, focus, route ? [route.line] : []))
        isMoving = true;
      const { triangles, calls } = this.renderer.info.render;
      const facts = [
        `${figure(triangles, 12)} triangles`,
        `${calls} draw calls`,
        route?.progress(),
        subject.locks.carried,
      ];
      status = facts.filter(Boolean).join(" · ");
    }
    element("#status").textContent = status;

    const isBusy = isMoving || isPlaying || this.isReplaying;
    this.lastFrame = isBusy ? now : undefined;
    if (!this.loading) keepAddress(this.address());
    if (isBusy) this.wake();
    if (!isMoving) this.rest();
  }

  private rest(): void {
    if (isAddressDue() && this.lastFrame === undefined)
      setTimeout(() => this.lastFrame ?? this.rest(), 50);
    else if (!this.loading) setState("idle");
  }

  /** Fits the camera's lens and depth to what it sees, and moves what follows the camera. */
  private aim(): void {
    /** In metres: no wall is nearer to a walker, and no horizon farther. */
    const [NEAREST, HORIZON] = [0.12, 20_000];
    const { rig, ring, fault } = this;
    const { camera } = rig;
    const { subject } = this.shown!;
    const [gap, size] = [
      subject.bounds.distanceToPoint(camera.position),
      subject.bounds.getSize(new Vector3()).length(),
    ];
    const least = rig.mode === "orbit" ? camera.position.distanceTo(rig.target) / 100 : NEAREST;
    camera.near = Math.max(least, gap / 10);
    camera.far = gap + 4 * size + (subject instanceof Level ? HORIZON : 0);
    rig.setLens();
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    pointCompass(rig.heading);
    const at = fault?.clone().project(camera);
    ring.hidden = !at || Math.abs(at.z) > 1;
    if (at)
      ring.style.translate = `calc(${50 + 50 * at.x}vw - 50%) calc(${50 - 50 * at.y}vh - 50%)`;
  }

  private fillControls(): void {
    const { rig, route } = this;
    const { subject, asset } = this.shown!;
    const model = subject instanceof Model ? subject : undefined;
    const count = (model ?? asset).levels.length;
    const levels = Array.from({ length: count }, (_, level): [string, string] => [
      String(level),
      `LOD${level}`,
    ]);
    if (!model && count > 1) levels.unshift(["", "Auto"]);
    const looks = LOOKS.filter((look) => look !== "collider" || !model || model.collider);
    if (!looks.includes(this.look)) this.look = "shaded";
    if (this.detail !== undefined && this.detail >= count) this.detail = undefined;

    offer("#modes", model ? [] : MODES.map(titled), rig.mode, (mode) => this.chooseMode(mode));
    offer("#looks", looks.map(titled), this.look, (look) => {
      this.look = look;
      this.redraw();
    });
    offer("#levels", levels, String(this.detail ?? (model ? 0 : "")), (level) => {
      this.detail = level ? Number(level) : undefined;
      this.redraw();
    });
    offer(
      "#ups",
      model
        ? [
            ["y", "Y up"],
            ["z", "Z up"],
          ]
        : [],
      this.up ?? model?.up ?? "",
      (up) => {
        model!.stand((this.up = up));
        this.goHome("orbit");
      },
    );
    Object.assign(element("#pause"), {
      hidden: this.clip === undefined,
      ariaPressed: String(this.isPaused),
    });
    Object.assign(element("#replay"), {
      hidden: !asset.route,
      ariaPressed: String(this.isReplaying),
    });
    Object.assign(element("#tick"), {
      hidden: !route,
      max: route?.lastTick ?? 0,
      value: route?.tick ?? 0,
    });
    element("#compass").hidden = !!model;
    element("#help").textContent = HELP[rig.mode];
  }
}
