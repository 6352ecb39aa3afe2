// Moves a map without React. A pan slides one layer, which the browser need not paint again.
// A zoom stretches that layer, and the map is drawn afresh at its new size once the zoom rests.
import type { Bounds } from '@/lib/places/map/drawing';
import type { Point } from '@/lib/prep/records/room';
import {
  centredOn,
  fitted,
  shows,
  tethered,
  zoomed,
  type Camera,
  type Frame,
} from './pan-zoom-camera';

export interface ScreenPoint {
  clientX: number;
  clientY: number;
}

const REST_MS = 120;
const GLIDE = 'transform 220ms ease-out';

export class Rig {
  private camera: Camera = { x: 0, y: 0, scale: 1 };
  private frame: Frame = { width: 0, height: 0 };
  private bounds: Bounds = { left: 0, top: 0, right: 1, bottom: 1 };
  private drawnScale = 0;
  private surface: HTMLElement | null = null;
  private layer: HTMLElement | null = null;
  private resting: ReturnType<typeof setTimeout> | undefined;
  /** Until it is moved, the map fills its frame at any size. */
  private isFitted = true;
  private keepsStill = false;

  constructor(
    private readonly draw: (scale: number) => void,
    private readonly footroom = 0,
  ) {}

  /** Gives what undoes it. */
  attach(surface: HTMLElement, layer: HTMLElement): () => void {
    this.surface = surface;
    this.layer = layer;
    this.measure();
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(surface);
    return () => {
      observer.disconnect();
      clearTimeout(this.resting);
    };
  }

  setBounds(bounds: Bounds, keepsStill: boolean): void {
    this.bounds = bounds;
    // The bounds that it is told to keep still at leave room for tools, so they are fitted once.
    const staysStill = keepsStill && this.keepsStill;
    this.keepsStill = keepsStill;
    if (this.isFitted && !staysStill) this.fit();
  }

  /** The map has been drawn at this size. */
  drawnAt(scale: number): void {
    this.drawnScale = scale;
    this.place(false);
  }

  focus(): void {
    this.surface?.focus({ preventScroll: true });
  }

  fit(): void {
    if (this.frame.width === 0 || this.frame.height === 0) return;
    const { width, height } = this.frame;
    const clear = { width, height: Math.max(height / 2, height - this.footroom) };
    this.jumpTo(fitted(this.bounds, clear));
    this.isFitted = true;
  }

  panBy(across: number, down: number, glides = false): void {
    const { x, y, scale } = this.camera;
    this.moveTo(tethered({ x: x + across, y: y + down, scale }, this.bounds, this.frame), glides);
  }

  /** About the given point, or else the middle. */
  zoomBy(factor: number, about?: ScreenPoint): void {
    const pivot: Point = about
      ? this.inFrame(about)
      : [this.frame.width / 2, this.frame.height / 2];
    const farthest = fitted(this.bounds, this.frame).scale / 3;
    this.moveTo(
      tethered(zoomed(this.camera, factor, pivot, farthest), this.bounds, this.frame),
      false,
    );
    clearTimeout(this.resting);
    this.resting = setTimeout(() => this.draw(this.camera.scale), REST_MS);
  }

  /** Brings it into view, at `leastScale` or closer if it fits. What is in plain view stays put. */
  goTo(bounds: Bounds, leastScale = 0): void {
    if (this.frame.width === 0 || this.frame.height === 0) return;
    const { scale } = fitted(bounds, this.frame, Math.max(this.camera.scale, leastScale));
    if (scale !== this.camera.scale) this.jumpTo(centredOn(bounds, this.frame, scale));
    else if (!shows(this.camera, bounds, this.frame))
      this.moveTo(centredOn(bounds, this.frame, scale), true);
  }

  /** For an owner that frames the map itself. */
  glideTo(camera: Camera, milliseconds: number): void {
    clearTimeout(this.resting);
    if (milliseconds === 0) return this.jumpTo(camera);
    this.moveTo(camera, true);
    this.layer?.style.setProperty('transition-duration', `${milliseconds}ms`);
    this.resting = setTimeout(() => this.draw(this.camera.scale), milliseconds);
  }

  toSquares(point: ScreenPoint): Point {
    const [across, down] = this.inFrame(point);
    const { x, y, scale } = this.camera;
    return [(across - x) / scale, (down - y) / scale];
  }

  private inFrame({ clientX, clientY }: ScreenPoint): Point {
    const { left = 0, top = 0 } = this.surface?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  }

  private measure(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.surface ?? {};
    if (width === this.frame.width && height === this.frame.height) return;
    this.frame = { width, height };
    if (this.isFitted && !(this.keepsStill && this.drawnScale > 0)) this.fit();
  }

  private jumpTo(camera: Camera): void {
    this.moveTo(camera, false);
    this.draw(camera.scale);
  }

  private moveTo(camera: Camera, glides: boolean): void {
    this.camera = camera;
    this.isFitted = false;
    this.place(glides);
  }

  private place(glides: boolean): void {
    if (!this.layer) return;
    const { x, y, scale } = this.camera;
    const stretch = scale / (this.drawnScale || scale);
    this.layer.style.transition = glides ? GLIDE : '';
    // Left on, this would have the browser keep its blurred picture of the old size for good.
    this.layer.style.willChange = stretch === 1 ? '' : 'transform';
    // Whole pixels keep lines and letters sharp.
    this.layer.style.transform = `translate3d(${Math.round(x)}px, ${Math.round(y)}px, 0) scale(${stretch})`;
  }
}
