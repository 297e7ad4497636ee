// The list of gates, with a button for each place where one does not hold.

import type { Vector3 } from "three";
import { button, element, figure, make } from "../page";
import { upright } from "./asset";

interface Reading {
  ok: boolean;
  measured: number | null;
  limit: string;
}

interface Gate extends Reading {
  id: string;
  code: number;
  warning?: boolean;
  skipped?: string;
  checks: (Reading & { what: string })[];
  offenders: { part: string; at: number[] }[];
}

export interface Report {
  up: string;
  gates: Gate[];
  error?: string;
  notes?: string[];
}

/** In the order of the list. */
const SIGNS = { fails: "✗", warns: "!", holds: "✓", skipped: "–" };
type Verdict = keyof typeof SIGNS;

const verdictOf = ({ ok, warning, skipped }: Gate): Verdict =>
  !ok ? "fails" : warning ? "warns" : skipped ? "skipped" : "holds";

const reading = ({ measured, limit }: Reading): string =>
  measured === null ? "" : `${figure(measured, 4)}, limit ${limit}`;

/** Empties the list, and shows `title` over it. With none, hides it. */
export function clearGates(title?: string): void {
  element("#gates").hidden = !title;
  Object.assign(element("#gates summary"), { textContent: title, className: "" });
  element("#gates ul").replaceChildren();
}

export function showGates({ gates, up, error }: Report, flyTo: (point: Vector3) => void): void {
  const [fail, warn, hold, skipped] = Object.keys(SIGNS).map((verdict) =>
    gates.filter((gate) => verdictOf(gate) === verdict),
  );
  const counts = [
    fail.length > 0 && `${fail.length} failing`,
    warn.length > 0 && `${warn.length} warning`,
    `${hold.length} holding`,
  ];
  clearGates(`Gates: ${error ?? counts.filter(Boolean).join(", ")}`);
  element("#gates summary").className =
    error || fail.length > 0 ? "fails" : warn.length > 0 ? "warns" : "";

  const row = (gate: Gate): HTMLElement => {
    const faults = gate.checks
      .filter(({ ok }) => !ok)
      .map((check) => make("p", `${check.what}: ${reading(check)}`));
    const places = gate.offenders.map(({ part, at }) =>
      button(`${part} at ${at.map((metres) => Number(metres.toFixed(2))).join(", ")}`, () =>
        flyTo(upright(at, up)),
      ),
    );
    const summary = make(
      "small",
      gate.skipped ?? (faults.length > 0 ? `code ${gate.code}` : reading(gate)),
    );
    const item = make(
      "li",
      make("b", SIGNS[verdictOf(gate)]),
      make("span", gate.id),
      summary,
      ...faults,
      ...places,
    );
    return Object.assign(item, {
      className: verdictOf(gate),
      title: gate.checks.map(({ what }) => what).join("\n"),
    });
  };
  element("#gates ul").append(...[...fail, ...warn, ...hold, ...skipped].map(row));
}
