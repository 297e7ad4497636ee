// Runs gltfpack, and prints the CPU seconds of its work alone, and then of the whole process.
// Usage: node gltfpack.mjs FOLDER_OF_THE_PACKAGE ARGUMENTS...

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...args] = process.argv.slice(2);
const { pack } = await import(pathToFileURL(join(folder, "library.js")));
const files = { read: readFileSync, write: writeFileSync };
const seconds = ({ user, system }) => (user + system) / 1e6;

// Asking for the version waits until the module is loaded.
await pack(["-v"], files);
const started = process.cpuUsage();
await pack(args, files);
console.log(seconds(process.cpuUsage(started)), seconds(process.cpuUsage()));
