// What a game would add to the materials of a level.

import { DoubleSide, type Material } from "three";

/**
 * Coarse mipmaps bleed one card of a sheet into the next, so a finer one is taken. They also blur a
 * blade's alpha below the cut-off, so that gains a share at each level.
 */
const COVER = /* glsl */ `
  #ifdef USE_MAP
    diffuseColor *= texture2D(map, vMapUv, -1.5);
    vec2 texels = fwidth(vMapUv) * vec2(textureSize(map, 0));
    diffuseColor.a *= 1.0 + 0.1 * max(log2(max(texels.x, texels.y)), 0.0);
  #endif`;

/** Both faces of a card have the normal that it was given, bent towards the sky. */
const BENT = /* glsl */ `
  #include <normal_fragment_maps>
  #ifndef FLAT_SHADED
    normal = normalize(normal * faceDirection + 1.1 * viewMatrix[1].xyz);
  #endif`;

/** A terrain's one texture is too coarse to show that a walker moves. This is noise in metres. */
const GRAIN = /* glsl */ `
  #include <map_fragment>
  vec2 onMap = (cameraPosition - vViewPosition * mat3(viewMatrix)).xz;
  for (float side = 0.05; side < 2.0; side *= 3.0) {
    vec2 at = onMap / side, cell = mod(floor(at), 97.0), part = smoothstep(0.0, 1.0, fract(at));
    vec4 x = mod(cell.x + vec4(0, 1, 0, 1), 97.0), y = mod(cell.y + vec4(0, 0, 1, 1), 97.0);
    vec4 luck = fract(sin(x * 12.3 + y * 71.7) * 4375.85) - 0.5;
    float grain = mix(mix(luck.x, luck.y, part.x), mix(luck.z, luck.w, part.x), part.y);
    diffuseColor.rgb *= 1.0 + 0.4 * grain * smoothstep(1.0, 0.3, length(fwidth(at)));
  }`;

export function addGrain(material: Material): void {
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace("#include <map_fragment>", GRAIN);
  };
}

/**
 * Lets light through the cards of leaves and grass, and keeps their cover far off. It does nothing
 * to a material that is not cut out and seen from both sides.
 */
export function shadeAsFoliage(material: Material): void {
  if (material.alphaTest === 0 || material.side !== DoubleSide) return;
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader
      .replace("#include <map_fragment>", COVER)
      .replace("#include <normal_fragment_maps>", BENT);
  };
}
