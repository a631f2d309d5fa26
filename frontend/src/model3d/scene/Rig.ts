import { Box3, MathUtils, MOUSE, OrthographicCamera, PerspectiveCamera, TOUCH, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const FIELD_OF_VIEW = 30;
const ROOM_ROUND_FIT = 1.25;
/** Metres, both sides together: room for the surfaces ahead of the last faces, and for their names. */
const PLAN_MARGINS = 16;
/** Metres above and below the local origin that the plan sees. */
const PLAN_DEPTH = 10_000;

/** The two cameras, and the hands on them: one that orbits with z up, and one that looks down with north up. */
export class Rig {
  private readonly eye = new PerspectiveCamera(FIELD_OF_VIEW);
  /** A unit of it is a screen pixel, so that its zoom is pixels to the metre. */
  private readonly plan = new OrthographicCamera(0, 0, 0, 0, 0, 2 * PLAN_DEPTH);
  private readonly orbit: OrbitControls;
  private readonly slide: OrbitControls;
  readonly size = new Vector2(1, 1);

  constructor(
    canvas: HTMLElement,
    private readonly onMove: () => void,
  ) {
    this.eye.up.set(0, 0, 1);
    this.eye.position.set(0, -1, 0);
    this.plan.position.set(0, 0, PLAN_DEPTH);
    this.orbit = Object.assign(new OrbitControls(this.eye, canvas), { minDistance: 1, maxDistance: 50_000 });
    this.slide = Object.assign(new OrbitControls(this.plan, canvas), { minZoom: 0.02, maxZoom: 500 });
    this.slide.mouseButtons.LEFT = MOUSE.PAN;
    this.slide.touches.ONE = TOUCH.PAN;
    Object.assign(this.slide, { enableRotate: false, enabled: false });
    for (const controls of [this.orbit, this.slide]) {
      Object.assign(controls, { zoomToCursor: true, keyPanSpeed: 40, keyRotateSpeed: 10 });
      controls.listenToKeyEvents(canvas);
      controls.addEventListener("change", () => this.moved());
    }
  }

  get isPlan(): boolean {
    return this.slide.enabled;
  }

  set isPlan(isPlan: boolean) {
    [this.slide.enabled, this.orbit.enabled] = [isPlan, !isPlan];
  }

  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.isPlan ? this.plan : this.eye;
  }

  get target(): Vector3 {
    return (this.isPlan ? this.slide : this.orbit).target;
  }

  resize(width: number, height: number): void {
    this.size.set(width, height);
    this.eye.aspect = width / height;
    Object.assign(this.plan, { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2 });
    this.moved();
  }

  pixelsPerMetre(at: Vector3): number {
    if (this.isPlan) return this.plan.zoom;
    return this.size.y / (2 * this.halfHeight * this.eye.position.distanceTo(at));
  }

  /** In CSS pixels from the top left. Null behind the camera. */
  onScreen(point: Vector3): Vector2 | null {
    const { x, y, z } = point.clone().project(this.camera);
    return Math.abs(z) > 1 ? null : new Vector2(1 + x, 1 - y).multiply(this.size).divideScalar(2);
  }

  zoom(factor: number): void {
    (this.isPlan ? this.slide : this.orbit).dollyIn(1 / factor);
  }

  /** Both cameras take in the points, the one that orbits by looking along `direction`. */
  frame(points: Vector3[], direction = this.eye.getWorldDirection(new Vector3())): void {
    if (points.length === 0) return;
    const { eye, plan, size } = this;
    const box = new Box3().setFromPoints(points);
    const [centre, extent] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
    // Not quite straight down, so that north is up and the orbit knows which way it faces.
    const along = direction.clone().normalize();
    if (Math.abs(along.z) > 0.9999) along.y = 0.001;
    const right = along.clone().cross(eye.up).normalize();
    const up = right.clone().cross(along);
    // Along each axis of the screen, the two sides of the view close in until each touches a point.
    const fit = (axis: Vector3, halfView: number) => {
      const slope = halfView / ROOM_ROUND_FIT;
      let [low, high] = [Infinity, -Infinity];
      for (const from of points.map((point) => point.clone().sub(centre))) {
        const [aside, opening] = [from.dot(axis), slope * from.dot(along)];
        [low, high] = [Math.min(low, aside + opening), Math.max(high, aside - opening)];
      }
      return { shift: (high + low) / 2, distance: (high - low) / (2 * slope) };
    };
    const [across, upright] = [fit(right, this.halfHeight * eye.aspect), fit(up, this.halfHeight)];
    const { target } = this.orbit;
    target.copy(centre).addScaledVector(right, across.shift).addScaledVector(up, upright.shift);
    eye.position.copy(target).addScaledVector(along, -Math.max(across.distance, upright.distance));

    this.slide.target.set(centre.x, centre.y, 0);
    plan.position.set(centre.x, centre.y, PLAN_DEPTH);
    const reach = (metres: number) => metres + PLAN_MARGINS;
    plan.zoom = 0.95 * Math.min(size.x / reach(extent.x), size.y / reach(extent.y));
    this.orbit.update();
    this.slide.update();
    this.moved();
  }

  dispose(): void {
    this.orbit.dispose();
    this.slide.dispose();
  }

  /** Of the view, at a metre from the eye. */
  private get halfHeight(): number {
    return Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  }

  private moved(): void {
    // The depth buffer's precision goes where the user is looking, at any scale.
    const distance = this.eye.position.distanceTo(this.orbit.target);
    Object.assign(this.eye, { near: distance / 50, far: distance * 10 + 20_000 });
    for (const camera of [this.eye, this.plan]) {
      camera.updateProjectionMatrix();
      camera.updateMatrixWorld();
    }
    this.onMove();
  }
}
