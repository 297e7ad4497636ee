// How tiles are drawn. Colours stay in sRGB throughout, as on a printed map.

import {
  Color,
  DataTexture,
  FloatType,
  Mesh,
  type MeshStandardMaterial,
  NoColorSpace,
  type Object3D,
  RGBAFormat,
  ShaderMaterial,
  type Texture,
  Vector3,
} from "three";
import type { Atlas } from "./atlas";
import type { Ids } from "./raster";

export const MODES = ["terrain", "political", "biome"];

/** What all tiles share. */
export const look = {
  mode: { value: 0 },
  band: { value: 0 },
  chosenProvince: { value: 0 },
  hazeColour: { value: new Vector3(0.72, 0.8, 0.88) },
  /** Metres in which the haze takes two thirds of the colour. */
  hazeDistance: { value: 1 },
};

const VERTEX = /* glsl */ `
  varying vec2 vUv;
  varying vec3 vNormal, vView;
  void main() {
    vUv = uv;
    vNormal = mat3(modelMatrix) * normal;
    vec4 view = modelViewMatrix * vec4(position, 1.0);
    vView = view.xyz;
    gl_Position = projectionMatrix * view;
  }`;

/** Towards the sun, which stands in the north-west as on any map. */
export const SUN = /* glsl */ `const vec3 SUN = vec3(-0.68, 0.52, 0.52);`;

export const HAZE = /* glsl */ `
  uniform vec3 hazeColour;
  uniform float hazeDistance;
  varying vec3 vView;
  vec4 hazed(vec3 colour) {
    float depth = length(vView) / hazeDistance;
    return vec4(mix(hazeColour, colour, exp(-depth * depth)), 1.0);
  }`;

const RIBBON = /* glsl */ `
  ${HAZE}
  uniform vec3 colour;
  void main() { gl_FragColor = hazed(colour); }`;

const SURFACE = /* glsl */ `
  ${HAZE}
  uniform sampler2D colours, normals, ids, tints;
  uniform bool hasNormals;
  uniform int mode;
  uniform float band, chosenProvince;
  varying vec2 vUv;
  varying vec3 vNormal;

  // For each of four cells, the weight of all that have its id.
  vec4 votes(vec4 id, vec4 weight) {
    return vec4(
      dot(weight, vec4(equal(id, id.xxxx))), dot(weight, vec4(equal(id, id.yyyy))),
      dot(weight, vec4(equal(id, id.zzzz))), dot(weight, vec4(equal(id, id.wwww))));
  }
  float most(vec4 v) { return max(max(v.x, v.y), max(v.z, v.w)); }
  int winner(vec4 v) { float top = most(v); return v.x == top ? 0 : v.y == top ? 1 : v.z == top ? 2 : 3; }

  // How much of this pixel a line of this width covers, along the edge of the winning id.
  float border(vec4 id, vec4 weight, float cellsPerPixel, float width) {
    vec4 tally = votes(id, weight);
    float rival = most(tally * vec4(notEqual(id, vec4(id[winner(tally)]))));
    float pixels = (most(tally) - rival) / (2.0 * cellsPerPixel);
    return rival < 0.01 ? 0.0 : clamp(0.5 * width + 0.5 - pixels, 0.0, 1.0);
  }

  void main() {
    vec3 colour = texture2D(colours, vUv).rgb;
    vec3 normal = vec3(0.0, 0.0, 1.0);
    if (hasNormals) {
      vec3 up = normalize(vNormal), east = normalize(vec3(1.0, 0.0, 0.0) - up * up.x);
      normal = normalize(mat3(east, cross(up, east), up) * (2.0 * texture2D(normals, vUv).rgb - 1.0));
    }
    // Of the ground's colours only those of water are this blue.
    float wet = smoothstep(0.1, 0.22, colour.b - colour.r);
    float ink = 0.0, glow = 0.0;

    if (mode != 0 || chosenProvince != 0.0) {
      // A texture has four texels to a cell and a border of one texel; a raster's is one cell.
      ivec2 size = textureSize(ids, 0);
      vec2 at = (vUv * vec2(4 * size - 6) - 1.0) / 4.0 + 0.5, part = fract(at);
      float cellsPerPixel = 0.5 * (length(dFdx(at)) + length(dFdy(at)));
      mat4 cells;
      for (int i = 0; i < 4; i++) cells[i] = texelFetch(ids, ivec2(at) + ivec2(i & 1, i >> 1), 0);
      cells = transpose(cells);
      vec4 province = cells[1], realm = cells[2], biome = cells[3];
      vec4 weight = vec4(1.0 - part.x, part.x, 1.0 - part.x, part.x) * vec4(1.0 - part.yy, part.yy);
      // The shore is drawn finer than the cells, so land asks land, and sea asks sea.
      vec4 isLand = vec4(greaterThan(mode == 2 ? biome : realm, vec4(0.0)));
      weight = (weight + 1e-4) * mix(vec4(1e-4), vec4(1.0), wet > 0.5 ? 1.0 - isLand : isLand);
      weight /= dot(weight, vec4(1.0));

      if (mode != 0) {
        int i = winner(votes(mode == 1 ? province : biome, weight));
        vec4 tint = texelFetch(tints, ivec2(at) + ivec2(i & 1, (i >> 1) + (mode - 1) * size.y), 0);
        colour = mix(colour, tint.rgb, 0.88 * tint.a * (1.0 - wet));
      }
      if (mode == 1) {
        ink = max(0.3 * smoothstep(2.0, 3.5, band) * border(cells[0], weight, cellsPerPixel, 1.0),
          mix(0.25, 0.65, smoothstep(0.0, 2.5, band)) * border(province, weight, cellsPerPixel, 1.0 + 0.15 * band));
        ink = max(ink, 0.8 * border(realm, weight, cellsPerPixel, 1.8 + 0.3 * band)) * (1.0 - 0.7 * wet);
      }
      vec4 isChosen = vec4(equal(province, vec4(chosenProvince))) * sign(chosenProvince);
      glow = max(0.2 * smoothstep(5.0, 3.5, band) * step(0.5, dot(isChosen, weight)), border(isChosen, weight, cellsPerPixel, 2.5));
    }

    ${SUN}
    float sun = max(dot(normal, SUN), 0.0) / SUN.z;
    vec3 light = vec3(0.42, 0.46, 0.54) * (0.4 + 0.6 * normal.z) + vec3(0.6, 0.55, 0.46) * sun;
    colour *= mix(vec3(1.0), light, mode == 0 ? 1.0 : 0.6);
    // Sunlit snow keeps its relief.
    vec3 glare = max(colour - 0.65, 0.0);
    colour += glare / (1.0 + 1.7 * glare) - glare;
    gl_FragColor = hazed(mix(mix(colour, vec3(0.13, 0.1, 0.14), ink), vec3(1.0, 0.98, 0.8), glow));
  }`;

/** The ids of each cell, and its colours: the political ones above those of the biomes. */
function cellTextures(ids: Ids, atlas: Atlas): { ids: Texture; tints: Texture } {
  const [width, height] = ids.size;
  const cells = width * height;
  const values = new Float32Array(4 * cells);
  const tints = new Uint8Array(8 * cells);
  for (let cell = 0; cell < cells; cell++) {
    const [province, realm] = [ids.province[cell], ids.realm[cell]];
    const biome = atlas.biomeColour(ids.biome[cell]);
    values.set([ids.location[cell], province, realm, biome ? ids.biome[cell] : 0], 4 * cell);
    // The provinces of a realm are lighter and darker shades of its colour.
    const shade = 0.9 + 0.2 * ((province * 0.618) % 1);
    const political = atlas
      .realmColour(realm)
      .map((part) => Math.min(255, (0.55 * part + 88) * shade));
    if (realm) tints.set([...political, 255], 4 * cell);
    if (biome) tints.set([...biome, 255], 4 * (cells + cell));
  }
  const textures = {
    ids: new DataTexture(values, width, height, RGBAFormat, FloatType),
    tints: new DataTexture(tints, width, 2 * height),
  };
  textures.ids.needsUpdate = textures.tints.needsUpdate = true;
  return textures;
}

/** Gives each mesh of a tile our material in place of the one in its file. */
export function dress(tile: Object3D, ids: Ids, atlas: Atlas): void {
  const cells = cellTextures(ids, atlas);
  tile.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const { map, normalMap, color }: MeshStandardMaterial = part.material;
    if (!map) {
      const colour = { value: new Color().copyLinearToSRGB(color) };
      part.material = new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: RIBBON,
        uniforms: { ...look, colour },
        // A ribbon's corners fall between other pixels than the ground's, which tilts its depth.
        polygonOffset: part.name !== "ground",
        polygonOffsetFactor: part.name === "roads" ? -3 : -2,
        polygonOffsetUnits: -4,
      });
      return;
    }
    map.colorSpace = NoColorSpace;
    const textures = { colours: map, normals: normalMap ?? map, ...cells };
    textures.colours.anisotropy = textures.normals.anisotropy = 4;
    const samplers = Object.entries(textures).map(([name, value]) => [name, { value }]);
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: SURFACE,
      uniforms: {
        ...look,
        ...Object.fromEntries(samplers),
        hasNormals: { value: normalMap !== null },
      },
    });
    // The tiles renderer frees the textures that it finds on a material.
    part.material = Object.assign(material, textures);
  });
}
