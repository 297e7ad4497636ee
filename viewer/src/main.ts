// Shows whatever the server holds: a world, a level or models. A draft gives way to the next.

import { WebGLRenderer } from "three";
import { element, reportError, setState } from "./page";
import { fetchJson, pause } from "./server";
import type { Asset } from "./stage/asset";
import { Stage } from "./stage/stage";
import { showWorld } from "./world/world";

interface Subject {
  kind: "world" | "region" | "model" | "nothing";
  name: string;
  /** Without it, there is one model, in `model.glb`. */
  assets?: Asset[];
  up?: string | null;
  drafts?: { revision: number; building: boolean; mistake: string | null };
}

/** Milliseconds between looks for a new draft. */
const DRAFT_PACE = 150;

async function main(): Promise<void> {
  const renderer = new WebGLRenderer({ canvas: element("#view"), antialias: true });
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  let shown: Subject | undefined;
  let stage: Stage | undefined;
  for (; !shown || shown.drafts; await pause(DRAFT_PACE)) {
    const subject = await fetchJson<Subject>("subject.json");
    const { kind, name, assets, drafts } = subject;
    element("#building").hidden = !drafts?.building;
    reportError("recipe", drafts?.mistake);
    if (kind === "nothing" && drafts?.mistake) setState("failed");
    if (shown && shown.drafts?.revision === drafts?.revision) continue;
    // The address keeps a world's camera.
    if (shown && shown.kind !== "nothing" && !(stage && kind === "model")) return location.reload();
    shown = subject;
    document.title = `${name} · Seastack`;
    element("#title").textContent = name;
    if (kind === "model") {
      stage ??= new Stage(renderer, subject.up ?? undefined);
      await stage.show(assets ?? [{ name, levels: ["model.glb"], solid: "model.glb" }]);
    } else if (kind !== "nothing") {
      await showWorld(renderer, kind === "region");
    } else {
      element("#status").textContent = "There is no draft yet.";
    }
  }
}

main().catch((error) => {
  reportError("page", error);
  setState("failed");
});
