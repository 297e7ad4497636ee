// An asset as the server lists it, and its files.

import {
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  Texture,
  Vector3,
} from "three";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { fetchBytes } from "../server";

/** Each text but the name is a path on the server. */
export interface Asset {
  name: string;
  levels: string[];
  collider?: string | null;
  /** What stops a walker. */
  solid: string;
  walkable?: boolean;
  water?: string | null;
  plants?: { placements: string; levels: string[]; collider: string } | null;
  gates?: string | null;
  route?: string | null;
}

/** The files of one asset. Each is read once, and all are freed together. */
export class Files {
  private readonly read = new Map<string, Promise<GLTF>>();

  get(path: string): Promise<GLTF> {
    const file = this.read.get(path) ?? load(path);
    this.read.set(path, file);
    return file;
  }

  async free(): Promise<void> {
    for (const file of await Promise.allSettled(this.read.values())) {
      if (file.status === "fulfilled") free(file.value.scene);
    }
  }
}

async function load(path: string): Promise<GLTF> {
  const file = await new GLTFLoader().parseAsync(await fetchBytes(path), "");
  file.scene.updateMatrixWorld(true);
  for (const { geometry, material } of meshesOf(file.scene)) {
    // Such a mesh is shaded flat, but its normals can still be asked for.
    if (!geometry.attributes.normal) geometry.computeVertexNormals();
    for (const texture of texturesOf(material)) texture.anisotropy = 4;
    // It smooths the edges of leaves.
    for (const own of [material].flat()) own.alphaToCoverage = own.alphaTest > 0;
  }
  return file;
}

/** Frees what the graphics card holds of `root`. */
export function free(root: Object3D): void {
  for (const mesh of meshesOf(root)) {
    if (mesh instanceof InstancedMesh) mesh.dispose();
    mesh.geometry.dispose();
    // Materials stay, so that the next draft finds their shaders compiled.
    for (const texture of texturesOf(mesh.material)) texture.dispose();
  }
}

function texturesOf(material: Material | Material[]): Texture[] {
  return Object.values(material).filter((value) => value instanceof Texture);
}

export function meshesOf(root: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  root.traverse((part) => part instanceof Mesh && meshes.push(part));
  return meshes;
}

/** The name in the file of a node, or of the nearest above it that has one. */
export function nameOf(node: Object3D | null): string {
  return node ? (node.userData.name ?? nameOf(node.parent)) : "";
}

export function trianglesOf({ geometry }: Mesh): number {
  return Math.floor((geometry.index ?? geometry.attributes.position).count / 3);
}

/** One copy of a mesh. */
export interface Placed {
  mesh: Mesh;
  matrix: Matrix4;
}

export function placedIn(meshes: Mesh[]): Placed[] {
  return meshes.flatMap((mesh): Placed[] => {
    if (!(mesh instanceof InstancedMesh)) return [{ mesh, matrix: mesh.matrixWorld.clone() }];
    return Array.from({ length: mesh.count }, (_, index) => {
      const matrix = new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * index);
      return { mesh, matrix: matrix.premultiply(mesh.matrixWorld) };
    });
  });
}

/** A position in a report or a route, in the axes of the files, which have Y up. */
export function upright([x, y, z]: number[], up: string): Vector3 {
  return up === "z" ? new Vector3(x, z, -y) : new Vector3(x, y, z);
}
