// How long the graphics card takes over a picture.

export class Stopwatch {
  private running?: { fence: WebGLSync; since: number };
  private last = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** Call it when a picture has been handed over. */
  start(): void {
    const fence = !this.running && this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    this.running = { fence, since: performance.now() };
    this.poll();
  }

  /** Milliseconds that the last picture took, or has taken so far. */
  read(): number {
    return this.running ? performance.now() - this.running.since : this.last;
  }

  private poll(): void {
    const { gl, running } = this;
    if (!running) return;
    if (gl.getSyncParameter(running.fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
      setTimeout(() => this.poll(), 8);
      return;
    }
    this.last = this.read();
    gl.deleteSync(running.fence);
    this.running = undefined;
  }
}
