//! Shells that face inward on purpose: rooms, skies and outlines.

use seastack_mesh::Bounds;
use seastack_mesh::glam::DVec3;

use crate::look::Facet;
use crate::names::{is_room_name, is_sky_name};
use crate::sight::{Glimpse, Sight, area_of, by_area, point_at, spread_weights};
use crate::{Shell, Subject};

/// A room has sides of at least so many metres, and a floor under this share of its box. What is
/// round has less, even with a flat bottom.
pub(super) const ROOM_SIDE: f64 = 2.4;
const FLOOR_SHARE: f64 = 0.85;

/// A room is at least this many times as long as it is high. A large crate is not.
const ROOM_LENGTH: f64 = 1.2;

/// A sky is at least so many metres across, with its middle this share of that from the origin.
const SKY_SIDE: f64 = 40.0;
const SKY_OFFSET: f64 = 0.05;

/// An outline stands off its body by at most this share of its size, on this share of its area.
const OUTLINE_WIDTH: f64 = 0.08;
const OUTLINE_SHARE: f64 = 0.75;

/// Points of a shell that are looked at.
const SAMPLES: usize = 32;

/// Whether a shell that faces inward was meant to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Meant,
    /// It has only the shape of a room or a sky, as a house that is inside out has too.
    Unsure,
    Slip,
}

impl Intent {
    pub fn of(subject: &Subject, shell: &Shell) -> Self {
        let (bounds, size) = (shell.bounds(), shell.bounds().size());
        // In other formats, a side of 40 may be as many millimetres.
        let is_in_metres = !["stl", "ply", "obj"].contains(&&*subject.heading.format);
        let is_room = is_in_metres && has_room(shell);
        let is_vast = is_in_metres
            && size.min_element() >= SKY_SIDE
            && bounds.centre().length() <= SKY_OFFSET * size.min_element();
        let is_furnished = || {
            let room = bounds.grown(subject.tolerance());
            let mut others = subject.shells().iter();
            others.any(|other| {
                other.index != shell.index
                    && other.layer == shell.layer
                    && room.union(other.bounds()) == room
                    && other.bounds().size().length() < size.length() / 2.0
            })
        };
        if is_sky(subject, shell)
            || (has_room(shell) && names(subject, shell).any(is_room_name))
            || ((is_room || is_vast) && is_furnished())
            || is_outline(subject, shell)
        {
            Self::Meant
        } else if is_vast || (is_room && size.x.max(size.y) >= ROOM_LENGTH * size.z) {
            Self::Unsure
        } else {
            Self::Slip
        }
    }
}

fn names<'a>(subject: &'a Subject, shell: &'a Shell) -> impl Iterator<Item = &'a str> {
    let material = subject.model().material_of(subject.part_of(shell));
    (material.map(|material| &*material.name).into_iter()).chain([shell.name()])
}

/// Whether `shell` is called a sky, and lies round the origin.
pub(super) fn is_sky(subject: &Subject, shell: &Shell) -> bool {
    let bounds = shell.bounds().grown(subject.tolerance());
    bounds.contains(DVec3::ZERO) && is_sky_name(shell.name())
}

/// Whether a person could stand in `shell`, on a floor that faces up.
pub(super) fn has_room(shell: &Shell) -> bool {
    let (Bounds { min, .. }, size) = (shell.bounds(), shell.bounds().size());
    let is_floor = |face: &[DVec3; 3]| face.iter().all(|corner| corner.z < min.z + size.z / 4.0);
    let floor = shell.mesh().faces().filter(is_floor);
    let floor: f64 = floor.map(|[a, b, c]| (b - a).cross(c - a).z / 2.0).sum();
    size.min_element() >= ROOM_SIDE && floor >= FLOOR_SHARE * size.x * size.y
}

/// The share of the area of `shell` at whose points `holds`.
pub(super) fn share_of(
    subject: &Subject,
    shell: &Shell,
    holds: impl Fn(Facet, DVec3) -> bool,
) -> f64 {
    let faces = by_area(shell.mesh().faces().map(area_of), SAMPLES);
    let found = faces.into_iter().enumerate().filter(|&(index, face)| {
        let facet = Facet::of_shell(subject, shell, face);
        holds(facet, point_at(facet.corners(), spread_weights(index)))
    });
    found.count() as f64 / SAMPLES as f64
}

/// Whether `shell` is a toon outline: one-sided, and close round a body of another material.
fn is_outline(subject: &Subject, shell: &Shell) -> bool {
    let reach = OUTLINE_WIDTH * shell.bounds().size().length();
    let hugs = |facet: Facet, at: DVec3| {
        let is_body = |met: Glimpse| {
            met.facet.part.material != facet.part.material
                && met.facet.normal().dot(facet.normal()) < 0.0
        };
        let met = Sight::new(subject, shell.layer).along(at, facet.normal());
        !facet.material().double_sided
            && (met.take_while(|met| met.at.distance(at) <= reach)).any(is_body)
    };
    subject.model().materials.len() > 1 && share_of(subject, shell, hugs) >= OUTLINE_SHARE
}
