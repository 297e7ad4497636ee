//! Names, user properties, cameras and lights.

use std::f64::consts::{FRAC_PI_2, PI};

use serde_json::{Value, json};
use ufbx::{Exporter, LightType, ProjectionMode, PropFlags, PropType};

use crate::fbx::{name, vector};
use crate::reading::Reading;

/// Metres. glTF needs the near plane to be in front of the camera.
const MIN_NEAR: f64 = 1e-4;
/// Radians. glTF needs a cone, and a field of view, to be wider than nothing.
const MIN_ANGLE: f64 = 1e-3;
/// What Blender takes a watt to be worth, as its own exporter of glTF does.
const LUMENS_PER_WATT: f64 = 683.0;

/// An object with the name and the user properties of `element`.
pub(super) fn labels(element: &ufbx::Element) -> Value {
    let mut json = json!({});
    if !element.name.is_empty() {
        json["name"] = name(element).into();
    }
    user_properties(element, &mut json);
    json
}

/// Adds the user properties of `element` to the extras of `json`.
pub(super) fn user_properties(element: &ufbx::Element, json: &mut Value) {
    let props = element.props.props.iter();
    for prop in props.filter(|prop| prop.flags.has_any(PropFlags::USER_DEFINED)) {
        let ufbx::Vec4 { x, y, z, w } = prop.value_vec4;
        json["extras"][&*prop.name] = match prop.type_ {
            PropType::Boolean => json!(prop.value_int != 0),
            PropType::Integer => json!(prop.value_int),
            PropType::Number | PropType::Distance => json!(x),
            PropType::ColorWithAlpha => json!([x, y, z, w]),
            _ if prop.flags.has_any(PropFlags::VALUE_VEC3) => json!([x, y, z]),
            _ if prop.flags.has_any(PropFlags::VALUE_VEC2) => json!([x, y]),
            _ if prop.flags.has_any(PropFlags::VALUE_REAL) => json!(x),
            _ => json!(*prop.value_str),
        };
    }
}

/// `value` within its range, with NaN at the low end.
fn bounded(value: f64, low: f64, high: f64) -> f64 {
    if value > low { value.min(high) } else { low }
}

pub(super) fn camera(source: &ufbx::Camera, file: &ufbx::Metadata) -> Value {
    // No node scales a camera of glTF.
    let scale = file.root_scale;
    let metres =
        |length: f64, least: f64| bounded(length * scale, least, least.max(f32::MAX.into()));
    let near = metres(source.near_plane, MIN_NEAR);
    let mut lens = json!({ "znear": near, "zfar": metres(source.far_plane, 2.0 * near) });
    let kind = match source.projection_mode {
        ProjectionMode::Perspective => {
            let angle = source.field_of_view_deg.y.to_radians();
            lens["yfov"] = bounded(angle, MIN_ANGLE, PI - MIN_ANGLE).into();
            if source.aspect_ratio.is_normal() {
                lens["aspectRatio"] = source.aspect_ratio.abs().into();
            }
            "perspective"
        }
        ProjectionMode::Orthographic => {
            // Blender writes this one length in metres, whatever the unit.
            let span = match file.exporter {
                Exporter::BlenderBinary => 2.0 * scale * file.geometry_scale,
                _ => 2.0,
            };
            lens["xmag"] = metres(source.orthographic_size.x / span, MIN_NEAR).into();
            lens["ymag"] = metres(source.orthographic_size.y / span, MIN_NEAR).into();
            "orthographic"
        }
    };
    let mut json = labels(&source.element);
    (json["type"], json[kind]) = (kind.into(), lens);
    json
}

/// FBX gives intensity no unit. Blender's is the watt; any other is taken as it is.
pub(super) fn light(source: &ufbx::Light, scene: &ufbx::Scene, reading: &Reading) -> Value {
    let mut json = labels(&source.element);
    json["type"] = match source.type_ {
        LightType::Point => "point",
        LightType::Directional => "directional",
        LightType::Spot => "spot",
        LightType::Area | LightType::Volume => {
            reading.leave_out("the shapes of area and volume lights, which become points");
            "point"
        }
    }
    .into();
    if source.type_ == LightType::Spot {
        let outer = bounded(
            source.outer_angle.to_radians() / 2.0,
            2.0 * MIN_ANGLE,
            FRAC_PI_2,
        );
        let inner = bounded(
            source.inner_angle.to_radians() / 2.0,
            0.0,
            outer - MIN_ANGLE,
        );
        json["spot"] = json!({ "innerConeAngle": inner, "outerConeAngle": outer });
    }
    let unit = match (scene.metadata.exporter, source.type_) {
        _ if !source.cast_light => 0.0,
        (Exporter::BlenderBinary, LightType::Directional) => LUMENS_PER_WATT,
        (Exporter::BlenderBinary, _) => LUMENS_PER_WATT / (4.0 * PI),
        _ => 1.0,
    };
    let color = vector(&source.color);
    let peak = color.max_element().max(1.0);
    json["color"] = json!(
        (color / peak)
            .to_array()
            .map(|share| bounded(share, 0.0, 1.0))
    );
    json["intensity"] = bounded(source.intensity * peak * unit, 0.0, f32::MAX.into()).into();
    json
}
