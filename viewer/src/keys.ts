// The keyboard. Keys are timed by their events, so a slow frame loses no tap.

/** A tap counts for at least so many milliseconds, and a slow frame for at most so many. */
const SHORTEST = 100;
const LONGEST = 1000;

/** Letters go by their place on the keyboard, and signs by their meaning. */
const SIGNS: Record<string, string> = { "+": "Plus", "=": "Plus", "-": "Minus", "/": "Slash" };
const nameOf = ({ key, code }: KeyboardEvent): string =>
  SIGNS[key] ?? (code.startsWith("Key") ? code.slice(3) : key);

function isForView(event: KeyboardEvent): boolean {
  // A slider has no use for letters.
  const takers = event.code.startsWith("Key") ? "input:not([type=range]), select" : "input, select";
  const isTyping = event.target instanceof Element && event.target.matches(takers);
  return !(isTyping || event.ctrlKey || event.metaKey || event.altKey);
}

export function onKey(name: string, pressed: () => void): void {
  addEventListener("keydown", (event) => {
    const isOnControl = name === "Enter" && (event.target as Element).matches("a, button, summary");
    if (nameOf(event) !== name || !isForView(event) || isOnControl) return;
    event.preventDefault();
    if (!event.repeat) pressed();
  });
}

/** Names of keys that do the same. */
export const FORWARD = ["W", "ArrowUp"];
export const BACK = ["S", "ArrowDown"];
export const LEFT = ["A", "ArrowLeft"];
export const RIGHT = ["D", "ArrowRight"];
const HELD = [
  ...FORWARD,
  ...BACK,
  ...LEFT,
  ...RIGHT,
  ..."Q E Plus Minus PageUp PageDown".split(" "),
];

/** Seconds for which the keys `more` were held, less those of the keys `less`. */
export type Axis = (more: string[], less: string[]) => number;

export class HeldKeys {
  isShifted = false;
  /** By code: when each went down, and up to when it has been counted. */
  private readonly down = new Map<string, { name: string; from: number; counted: number }>();
  private held = new Map<string, number>();

  constructor(pressed: () => void) {
    addEventListener("keydown", (event) => {
      const { code, timeStamp: from } = event;
      this.isShifted = event.shiftKey;
      if (!HELD.includes(nameOf(event)) || !isForView(event)) return;
      event.preventDefault();
      if (!this.down.has(code)) this.down.set(code, { name: nameOf(event), from, counted: from });
      pressed();
    });
    addEventListener("keyup", ({ code, timeStamp, shiftKey }) => {
      const key = this.down.get(code);
      // What was held with Shift counts as such, though both are let go before the next frame.
      if (this.held.size === 0) this.isShifted = shiftKey;
      if (!key) return;
      this.count(key, Math.max(timeStamp, key.from + SHORTEST));
      this.down.delete(code);
      pressed();
    });
    addEventListener("blur", () => this.down.clear());
  }

  /** What was held since the last call, if anything. */
  take(): Axis | undefined {
    for (const key of this.down.values()) this.count(key, performance.now());
    const { held } = this;
    this.held = new Map();
    const seconds = (names: string[]): number =>
      Math.min(Math.max(0, ...names.map((name) => held.get(name) ?? 0)), LONGEST) / 1000;
    return held.size > 0 ? (more, less) => seconds(more) - seconds(less) : undefined;
  }

  private count(key: { name: string; counted: number }, until: number): void {
    this.held.set(key.name, (this.held.get(key.name) ?? 0) + Math.max(until - key.counted, 0));
    key.counted = until;
  }
}
