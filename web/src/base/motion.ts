// The timing of animations. Durations are given for the normal speed.
import { stored } from "./stored";

export const speeds = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
export type Speed = keyof typeof speeds;
export const speed = stored<Speed>("speed", "normal");

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A hidden tab is given no frames, and whatever waited for one there would hold up the game. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    const resume = () => {
      document.removeEventListener("visibilitychange", resume);
      resolve();
    };
    document.addEventListener("visibilitychange", resume);
    requestAnimationFrame(resume);
  });
}

export class Pace {
  /** Whenever `hurried` says so, everything finishes at once. What is `askedFor` is shown even at instant speed. */
  constructor(
    private readonly hurried: () => boolean = () => false,
    private readonly askedFor: () => boolean = () => false,
  ) {}

  get instant(): boolean {
    return (speed.peek() === "instant" && !this.askedFor()) || this.hurried() || document.hidden;
  }

  /** Calls `step` with a fraction that rises to 1. Under reduced motion it jumps there, but takes as long. */
  async tween(milliseconds: number, step: (fraction: number) => void): Promise<void> {
    const start = performance.now();
    const duration = milliseconds * (speeds[speed.peek()] || 1);
    const still = !this.instant && reducedMotion();
    for (let gone = 0; gone < duration && !this.instant; gone = performance.now() - start) {
      step(still ? 1 : gone / duration);
      await nextFrame();
    }
    step(1);
  }

  pause(milliseconds: number): Promise<void> {
    return this.tween(milliseconds, () => {});
  }
}
