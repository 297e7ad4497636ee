// The open sea around a coast, whose own ends with its square.

import {
  Box3,
  BufferAttribute,
  Mesh,
  type MeshStandardMaterial,
  MeshBasicMaterial,
  Path,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  Vector3,
} from "three";

/** Metres from the square to the horizon. */
const REACH = 12_000;
/** As a bed looks through deep water. */
const BED = 0x0c3450;

/** It has the material of `sea`, with the colour of the deepest water all over, and a bed at `floor`. */
export function openSea(sea: Mesh, floor: number): Mesh[] {
  const box = new Box3().setFromObject(sea);
  const outline = (margin: number): Vector2[] => {
    const { min, max } = box.clone().expandByScalar(margin);
    return [
      new Vector2(min.x, -min.z),
      new Vector2(max.x, -min.z),
      new Vector2(max.x, -max.z),
      new Vector2(min.x, -max.z),
    ];
  };
  const shape = new Shape(outline(REACH));
  shape.holes.push(new Path(outline(0)));
  const geometry = new ShapeGeometry(shape).rotateX(-Math.PI / 2).translate(0, box.max.y, 0);

  // Its first coordinates are metres, and the waves repeat on the second as often as the sea's.
  const { uv1 } = sea.geometry.attributes;
  const along = Array.from({ length: uv1?.count ?? 0 }, (_, at) => uv1.getX(at)).sort(
    (a, b) => a - b,
  );
  const repeats = ((along.at(-1) ?? 0) - (along[0] ?? 0)) / box.getSize(new Vector3()).x;
  const metres = geometry.attributes.uv.array;
  geometry.setAttribute(
    "uv1",
    new BufferAttribute(
      metres.map((part, at) => (at % 2 ? -part : part) * repeats),
      2,
    ),
  );
  const material = (sea.material as MeshStandardMaterial).clone();
  const deepest = material.map ? mostOpaque(material.map.image as ImageBitmap) : [0, 0];
  geometry.setAttribute(
    "uv",
    new BufferAttribute(
      metres.map((_, at) => deepest[at % 2]),
      2,
    ),
  );
  const bed = new PlaneGeometry(2 * REACH, 2 * REACH).rotateX(-Math.PI / 2).translate(0, floor, 0);
  return [
    new Mesh(geometry, Object.assign(material, { vertexColors: false })),
    new Mesh(bed, new MeshBasicMaterial({ color: BED })),
  ];
}

/** The texture coordinates of the most opaque part of an image. */
function mostOpaque(image: ImageBitmap): number[] {
  const SIDE = 32;
  const context = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true })!;
  context.drawImage(image, 0, 0, SIDE, SIDE);
  const alphas = context.getImageData(0, 0, SIDE, SIDE).data.filter((_, at) => at % 4 === 3);
  const at = alphas.indexOf(Math.max(...alphas));
  return [at % SIDE, Math.floor(at / SIDE)].map((texel) => (texel + 0.5) / SIDE);
}
