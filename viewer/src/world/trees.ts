// A deep tile's trees. Each is a card that faces the camera, with a crown drawn on it.

import {
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Float32BufferAttribute,
  Mesh,
  ShaderMaterial,
} from "three";
import { fetchBytes } from "../server";
import { HAZE, SUN, look } from "./materials";

/** The side in metres of the largest cells that have trees. */
export const WOODED_CELL = 52;

const VERTEX = /* glsl */ `
  attribute vec4 tree;
  uniform int mode;
  varying vec3 vView, vSun, vUp;
  varying vec2 vCard;
  // How nearly it is seen from the side, whether it is a conifer, and a number of its own.
  varying float vSide, vConifer, vLuck;
  void main() {
    ${SUN}
    float height = abs(tree.w);
    vConifer = step(tree.w, 0.0);
    vLuck = fract(height * 37.7);
    vec3 middle = (modelViewMatrix * vec4(tree.x, tree.z + 0.5 * height, -tree.y, 1.0)).xyz;
    vec3 back = -normalize(middle), up = viewMatrix[2].xyz;
    vec3 right = normalize(cross(up + vec3(0.0, 1e-3, 0.0), back));
    mat3 card = mat3(right, cross(back, right), back);
    vSide = length(cross(up, back));
    vSun = (mat3(viewMatrix) * SUN) * card;
    vUp = up * card;
    vCard = position.xy;
    float radius = height * mix(0.42, 0.27, vConifer);
    vec2 size = vec2(radius, mix(radius, 0.54 * height, vSide));
    vView = middle + card * vec3(position.xy * size, 0.5 * radius);
    // The other modes are maps, which trees would hide.
    gl_Position = mode == 0 ? projectionMatrix * vec4(vView, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  ${HAZE}
  varying vec3 vSun, vUp;
  varying vec2 vCard;
  varying float vSide, vConifer, vLuck;

  // From -1 to 1, with a clump of leaves at each top.
  float clumps(vec2 at) { return 0.5 * (sin(at.x + 1.7 * sin(at.y * 0.8)) + sin(at.y + 1.7 * sin(at.x * 0.9))); }

  void main() {
    // From the side the crown leaves room for the trunk, and a conifer's narrows in tiers.
    float bare = 0.2 * vSide, cone = vConifer * smoothstep(0.2, 0.6, vSide);
    vec2 crown = vec2(vCard.x, (vCard.y - bare) / (1.0 - bare));
    float leaves = 0.6 * clumps(6.0 * crown + 40.0 * vLuck) + 0.4 * clumps(17.0 * crown.yx);
    // Leaves show only close by, and a far wood is calmer than its trees.
    float pixels = 1.0 / fwidth(vCard.x);
    leaves += 0.55 * smoothstep(12.0, 40.0, pixels) * clumps(43.0 * crown + 3.0 * leaves);
    float taper = 0.5 * (1.0 - crown.y) * (1.0 - 0.25 * fract(3.0 * crown.y + vLuck));
    float outside = mix(length(crown), max(abs(crown.x) / max(taper, 1e-3), -crown.y), cone) - 0.86 - 0.12 * leaves;
    if (outside > 0.0) {
      if (abs(vCard.x) > 0.06 || vCard.y > 0.0 || vSide < 0.4) discard;
      gl_FragColor = hazed(vec3(0.2, 0.17, 0.13));
      return;
    }
    vec2 slope = mix(crown, vec2(crown.x / max(taper, 1e-3), 0.3), cone);
    vec3 normal = normalize(vec3(slope, sqrt(max(1.05 - dot(slope, slope), 0.05))));
    float sun = max(dot(normal, vSun) + 0.25 * leaves + 0.15, 0.0), sky = 0.6 + 0.4 * dot(normal, vUp);
    vec3 green = mix(mix(vec3(0.27, 0.45, 0.22), vec3(0.38, 0.51, 0.23), vLuck), vec3(0.2, 0.35, 0.25), vConifer);
    vec3 light = vec3(0.66, 0.72, 0.76) * (sky + 0.12 * leaves) + vec3(0.56, 0.52, 0.4) * sun;
    gl_FragColor = hazed(green * mix(vec3(0.92), light, 0.25 + 0.75 * smoothstep(0.5, 6.0, pixels)));
  }`;

/** The trees in a file, for a tile's own scene, which has Y up. */
export async function fetchTrees(path: string): Promise<Mesh | undefined> {
  const numbers = new Float32Array(await fetchBytes(path));
  const [[east, north, up], rows] = [numbers, numbers.subarray(3)];
  if (rows.length === 0) return undefined;
  const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3]);
  geometry.setAttribute(
    "position",
    new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3),
  );
  geometry.setAttribute("tree", new InstancedBufferAttribute(rows, 4));
  geometry.instanceCount = rows.length / 4;
  const trees = new Mesh(
    geometry,
    new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms: look }),
  );
  trees.position.set(east, up, -north);
  return Object.assign(trees, { frustumCulled: false, raycast: () => {} });
}
