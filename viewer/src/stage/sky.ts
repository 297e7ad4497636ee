// What is around a subject and lights it: a studio for a model, and a sun and sky for a level.

import {
  Color,
  DataTexture,
  DirectionalLight,
  EquirectangularReflectionMapping,
  FogExp2,
  HemisphereLight,
  LinearFilter,
  MathUtils,
  SRGBColorSpace,
  Scene,
  Vector3,
} from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";

/** Towards the sun, which stands in the south-west. */
export const SUN = new Vector3(-0.52, 0.64, 0.56).normalize();
const HORIZON = new Color(0xcfdeea);
const ZENITH = new Color(0x4c86cf);
const CLOUD = new Color(0xffffff);
/** What the ground throws back up, and the sky's light once clouds are mixed in. */
const BOUNCE = new Color(0x7d7a6c);
const SKYLIGHT = new Color(0xb0c4dc);

/** All directions, `width` texels round. */
function panorama(width: number, paint: (direction: Vector3, colour: Color) => Color): DataTexture {
  const [height, direction, colour] = [width / 2, new Vector3(), new Color()];
  const texels = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const around = 2 * Math.PI * (((at % width) + 0.5) / width - 0.5);
    const up = Math.PI * ((Math.floor(at / width) + 0.5) / height - 0.5);
    direction.set(Math.cos(around) * Math.cos(up), Math.sin(up), Math.sin(around) * Math.cos(up));
    const { r, g, b } = paint(direction, colour).convertLinearToSRGB();
    texels.set([255 * r, 255 * g, 255 * b, 255], 4 * at);
  }
  const texture = new DataTexture(new Uint8Array(texels.buffer), width, height);
  const mapping = EquirectangularReflectionMapping;
  return Object.assign(texture, {
    mapping,
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** A lamp before a dark wall. */
function room(): Scene {
  const lamp = new DirectionalLight(0xfff4e0, 2.2);
  lamp.position.set(-1, 1.6, 1.2);
  return Object.assign(new Scene().add(lamp), { background: new Color(0x2b3743) });
}

/** For looks that mirror nothing. */
export function workshop(): Scene {
  return room().add(new HemisphereLight(0xffffff, 0x606060, 2));
}

/** A bright sky over dark ground, so that metal has something to mirror. */
export function studio(): Scene {
  const scene = room();
  scene.environment = panorama(64, ({ y }, colour) => colour.setScalar(0.53 + 0.33 * y));
  return scene;
}

/** The level brings its own sun, since that casts its shadows. */
export function outdoors(): Scene {
  const noise = new ImprovedNoise();
  const sky = (direction: Vector3, colour: Color): Color => {
    const { x, y, z } = direction;
    if (y <= 0) return colour.copy(HORIZON);
    colour.lerpColors(HORIZON, ZENITH, 1 - (1 - y) ** 4);
    // Clouds lie on a plane overhead.
    const layer = (size: number): number =>
      noise.noise((size * x) / (y + 0.12), 7.3 * size, (size * z) / (y + 0.12)) / size;
    const cloud = MathUtils.smoothstep(layer(0.9) + layer(2.1) + layer(4.3) + layer(9), 0.1, 0.75);
    const glare = Math.max(direction.dot(SUN), 0);
    const white =
      0.85 * cloud * MathUtils.smoothstep(y, 0.02, 0.2) + 0.3 * glare ** 24 + glare ** 1500;
    return colour.lerp(CLOUD, Math.min(white, 1));
  };
  const scene = new Scene();
  scene.background = panorama(1024, sky);
  scene.environment = panorama(64, ({ y }, colour) =>
    colour
      .lerpColors(BOUNCE, HORIZON, MathUtils.smoothstep(y, -0.25, 0))
      .lerp(SKYLIGHT, MathUtils.smoothstep(y, 0, 0.35)),
  );
  scene.environmentIntensity = 0.8;
  scene.fog = new FogExp2(HORIZON);
  return scene;
}
