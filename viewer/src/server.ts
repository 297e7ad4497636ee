// Requests to the server, which wait for it if it has stopped.

import { reportError } from "./page";

/** Milliseconds between tries to reach a server that has stopped. */
const PATIENCE = 700;

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((done) => setTimeout(done, milliseconds));

let recovery: Promise<void> | undefined;

async function waitForServer(): Promise<void> {
  reportError(
    "server",
    "The server has stopped. Start it again on this port, and the page goes on.",
  );
  do await pause(PATIENCE);
  while (!(await fetch("subject.json").catch(() => undefined)));
  reportError("server");
  recovery = undefined;
}

/** As `fetch`, but it ends only with a whole answer, or when it is aborted. */
export async function request(path: string | URL, options?: RequestInit): Promise<Response> {
  for (;;) {
    await recovery;
    try {
      const response = await fetch(path, options);
      return new Response(await response.arrayBuffer(), response);
    } catch (error) {
      if (options?.signal?.aborted) throw error;
      recovery ??= waitForServer();
    }
  }
}

export async function fetchBytes(path: string): Promise<ArrayBuffer> {
  const response = await request(path);
  if (response.ok) return response.arrayBuffer();
  // The server's own errors name the user's file.
  throw new Error(`${response.status === 500 ? "" : `${path}: `}${await response.text()}`);
}

export async function fetchJson<T>(path: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await fetchBytes(path)));
}
