import { AmbientLight, DirectionalLight, Group, Plane, Scene, Vector2, Vector3, WebGLRenderer } from "three";

import { Store } from "../../ui/Store";
import { shapeOf } from "../geometry/faces";
import { planeOf } from "../geometry/sections";
import { type Bearings, bearingsOf } from "./bearings";
import { refill } from "./drawing";
import { FacePhotos } from "./FacePhotos";
import type { Look, MapLoader, ShapedFace } from "./look";
import { Rig } from "./Rig";
import { faceAt, sightings } from "./sight";
import { Surfaces } from "./Surfaces";
import { traces } from "./traces";
import { highlight, workings } from "./workings";

/** Needs are weighed, and arrivals merged, no more often than this. */
const SETTLE_MS = 200;
/** Where drawing is slow, arrivals wait this many times as long as a frame took, so that fetching gets its turn. */
const PATIENCE = 4;
/** Metres. Keeps the section's own lines from being cut away by it. */
const CLEARANCE = 0.02;

export interface Progress {
  /** The picture has caught up with the last change. */
  isSettled: boolean;
  isFetching: boolean;
  failures: number;
  /** Faces in view whose surfaces there is no room for. */
  leftOut: number;
}

/** Draws a `Look`, and only when something has changed. It knows nothing of React. */
export class Viewer {
  readonly bearings = new Store<Bearings | null>(null);
  readonly progress = new Store<Progress>({ isSettled: false, isFetching: false, failures: 0, leftOut: 0 });
  readonly rig: Rig;
  faces: ShapedFace[] = [];

  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  private readonly scene = new Scene();
  private readonly lamp = new DirectionalLight("white", 1.9);
  private readonly layers = { workings: new Group(), traces: new Group(), highlight: new Group() };
  private readonly photos: FacePhotos;
  private readonly surfaces: Surfaces;
  private readonly watcher: ResizeObserver;
  private look: Look | null = null;
  private section: Plane | null = null;
  private hasNewChunks = false;
  private hasNewPhotos = false;
  private frameMs = 0;
  private frame = 0;
  private timer = 0;

  constructor(
    parent: HTMLElement,
    readonly origin: number[],
    loadMap: MapLoader,
  ) {
    const canvas = this.renderer.domElement;
    parent.append(canvas);
    this.rig = new Rig(parent, () => this.changed());
    this.photos = new FacePhotos(loadMap, () => {
      this.hasNewPhotos = true;
      this.arrived();
    });
    this.surfaces = new Surfaces(origin, () => {
      this.hasNewChunks = true;
      this.arrived();
    });
    const lights = [new AmbientLight("white", 1.3), this.lamp];
    this.scene.add(...lights, ...Object.values(this.layers), this.photos.group, this.surfaces.group);
    canvas.addEventListener("webglcontextrestored", () => this.changed());
    this.watcher = new ResizeObserver(() => this.resize(parent));
    this.watcher.observe(parent);
    this.resize(parent);
  }

  show(look: Look): void {
    const before = this.look;
    const differs = (...names: (keyof Look)[]) => names.some((name) => look[name] !== before?.[name]);
    this.look = look;
    this.rig.isPlan = look.isPlan;
    this.photos.group.visible = !look.isPlan;
    this.section = look.section && !look.isPlan ? planeOf(look.section, this.origin) : null;
    this.renderer.clippingPlanes = this.section
      ? [new Plane(this.section.normal, this.section.constant + CLEARANCE)]
      : [];
    if (differs("faces")) this.faces = look.faces.map((face) => ({ ...shapeOf(face, this.origin), face }));
    if (differs("faces", "isPlan", "photos")) refill(this.layers.workings, workings(this.faces, look));
    if (differs("faces", "isPlan", "selected"))
      refill(this.layers.highlight, highlight(this.faceWithId(look.selected), look.isPlan));
    const hasOtherSurfaces = differs("isPlan", "colours", "shownDomains", "showsInterpolated");
    if (hasOtherSurfaces) this.surfaces.redraw(look);
    if (hasOtherSurfaces || differs("section")) this.retrace(look);
    this.changed();
  }

  faceWithId(id: string | null): ShapedFace | undefined {
    return this.faces.find(({ face }) => face.id === id);
  }

  /** The id of the face at a point of the canvas. */
  pick(x: number, y: number): string | null {
    return faceAt(this.faces, this.rig, this.section, new Vector2(x, y))?.face.id ?? null;
  }

  retry(): void {
    for (const store of this.stores) store.retry();
    this.changed();
  }

  dispose(): void {
    this.look = null;
    this.watcher.disconnect();
    this.rig.dispose();
    for (const store of this.stores) store.want([]);
    this.renderer.dispose();
    // A browser allows only a few contexts, and is slow to collect them.
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private get stores() {
    return [this.surfaces.store, ...Object.values(this.photos.stores)];
  }

  private resize({ clientWidth, clientHeight }: HTMLElement): void {
    if (clientWidth === 0 || clientHeight === 0) return;
    if (this.rig.size.equals(new Vector2(clientWidth, clientHeight))) return;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.rig.resize(clientWidth, clientHeight);
  }

  private retrace(look: Look): void {
    refill(this.layers.traces, traces([...this.surfaces.store.held.values()], this.section, look));
  }

  private changed(): void {
    this.drawSoon();
    this.settleSoon();
    this.report();
  }

  private drawSoon(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (!this.look) return;
      const { camera } = this.rig;
      // A cap lamp, a little above and to the left of the eye.
      this.lamp.position.copy(new Vector3(-0.4, 0.6, 1).transformDirection(camera.matrixWorld));
      const start = performance.now();
      this.renderer.render(this.scene, camera);
      // The next frame comes only once this one is on screen. A hidden tab has none, hence the limit.
      requestAnimationFrame(() => (this.frameMs = Math.min(performance.now() - start, 5000)));
      this.bearings.set(bearingsOf(this.faces, this.rig, this.section, this.origin));
      this.report();
    });
  }

  private get isFetching(): boolean {
    return this.stores.some(({ waiting }) => waiting > 0);
  }

  /** The last to arrive has nothing to wait for. */
  private arrived(): void {
    if (!this.isFetching) {
      clearTimeout(this.timer);
      this.timer = 0;
    }
    this.settleSoon();
  }

  private settleSoon(): void {
    const wait = this.isFetching ? Math.max(SETTLE_MS, PATIENCE * this.frameMs) : SETTLE_MS;
    this.timer ||= window.setTimeout(() => this.settle(), wait);
  }

  private settle(): void {
    const { look, surfaces } = this;
    if (!look) return;
    const seen = sightings(this.faces, this.rig, this.section);
    this.photos.want(seen, look);
    surfaces.want(seen);
    if (this.hasNewChunks) {
      surfaces.redraw(look);
      this.retrace(look);
    }
    if (this.hasNewChunks || this.hasNewPhotos) this.drawSoon();
    [this.hasNewChunks, this.hasNewPhotos, this.timer] = [false, false, 0];
    this.report();
  }

  private report(): void {
    const { isFetching } = this;
    this.progress.set({
      isSettled: !isFetching && !this.frame && !this.timer,
      isFetching,
      failures: this.stores.reduce((sum, { failures }) => sum + failures, 0),
      leftOut: this.surfaces.store.leftOut,
    });
  }
}
