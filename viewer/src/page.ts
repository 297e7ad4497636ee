// The page around the picture. Every name enters it as text, never as markup.

import type { PerspectiveCamera, WebGLRenderer } from "three";

/** Milliseconds that a flight of the camera takes. */
const FLIGHT_TIME = matchMedia("(prefers-reduced-motion)").matches ? 1 : 900;

export function element<T extends HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** An element that holds these elements and texts. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

export function button(text: string, pressed: () => void): HTMLButtonElement {
  return Object.assign(make("button", text), { onclick: pressed });
}

/** A row of buttons, by their values and texts, of which one is down. It is hidden if it has one. */
export function offer<T extends string>(
  selector: string,
  choices: [T, string][],
  chosen: T,
  choose: (value: T) => void,
): void {
  const row = element(selector);
  const old = [...row.querySelectorAll("button")];
  // Buttons that stay keep the keyboard's focus.
  const buttons = choices.map(([value, text], at) => {
    const own = old.length === choices.length ? old[at] : make("button");
    const ariaPressed = String(value === chosen);
    return Object.assign(own, {
      value,
      textContent: text,
      ariaPressed,
      onclick: () => choose(value),
    });
  });
  if (old.length !== choices.length) row.replaceChildren(...buttons);
  row.hidden = choices.length < 2;
}

/** A word as a value, and as the text of its button. */
export const titled = <T extends string>(word: T): [T, string] => [
  word,
  word[0].toUpperCase() + word.slice(1),
];

/** Puts these lines into a list, which is hidden if there are none. */
export function fillList(selector: string, lines: Iterable<string>): void {
  const list = element(selector);
  list.replaceChildren(...[...new Set(lines)].map((line) => make("li", line)));
  list.hidden = list.children.length === 0;
}

const errors = new Map<string, string>();

/** Shows an error in the place of the last on its `topic`. With none, takes that away. */
export function reportError(topic: string, error?: unknown): void {
  const text = error instanceof Error ? error.message : error ? String(error) : undefined;
  if (text === errors.get(topic)) return;
  if (text) errors.set(topic, text);
  else errors.delete(topic);
  fillList("#errors", errors.values());
}

/** Tests and scripts wait on it. */
export function setState(state: "loading" | "idle" | "failed"): void {
  document.body.dataset.state = state;
}

export function figure(value: number, digits = 3): string {
  const TINY = 1e-5;
  const notation = value !== 0 && Math.abs(value) < TINY ? "scientific" : "standard";
  return value.toLocaleString("en", { maximumSignificantDigits: digits, notation }).toLowerCase();
}

/** Turns the compass for a camera that faces `heading` degrees clockwise from north. */
export function pointCompass(heading: number): void {
  element("#compass svg").style.rotate = `${-heading.toFixed(1)}deg`;
}

/** Calls `clicked` after a click on the picture that was no drag. */
export function onClick(clicked: (event: MouseEvent) => void): void {
  const SLACK = 4;
  let pressed = { x: 0, y: 0 };
  element("#view").addEventListener("pointerdown", ({ x, y }) => (pressed = { x, y }));
  element("#view").addEventListener("click", (event) => {
    if (Math.hypot(event.x - pressed.x, event.y - pressed.y) < SLACK) clicked(event);
  });
}

/** Returns a function that gives the share of the way, from 0 to 1, of a flight that starts now. */
export function startFlight(): () => number {
  const start = performance.now();
  return () => {
    const time = Math.min((performance.now() - start) / FLIGHT_TIME, 1);
    return time * time * (3 - 2 * time);
  };
}

/** Keeps the picture as large as the window, and calls `changed` now and after each resize. */
export function fillWindow(
  renderer: WebGLRenderer,
  camera: PerspectiveCamera,
  changed: () => void,
): void {
  const resize = (): void => {
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
    changed();
  };
  addEventListener("resize", resize);
  resize();
}

/** Returns a function that has `draw` called before the next frame, once however often it is called. */
export function onDemand(draw: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      draw();
    });
  };
}
