//! A whole model as one mesh, joined at equal positions.

use glam::{DVec3, Vec2};
use seastack_mesh::{Groups, Model, position_key};

use crate::weld::{number_keys, objects, pair_key};

/// The vertices of one part that share a position, their UVs and a colour; only their normals differ.
/// A point with several wedges lies on a seam.
#[derive(Clone, Copy)]
pub(super) struct Wedge {
    pub point: u32,
    pub part: u32,
    pub uv: Vec2,
}

pub(super) struct Joined {
    /// Distinct positions, from the middle of the model so that quadrics keep their precision.
    pub points: Vec<DVec3>,
    pub wedges: Vec<Wedge>,
    /// The vertices of each wedge, as indices into its part's mesh.
    pub vertices: Groups,
}

impl Joined {
    /// Also returns the wedge at each corner of each face that has three distinct points.
    pub fn new(model: &Model) -> (Self, Vec<u32>) {
        let centre = Some(model.bounds().centre()).filter(|centre| centre.is_finite());
        let (mut points, mut wedges) = (Vec::new(), Vec::new());
        let (mut members, mut corners) = (Vec::new(), Vec::new());

        for parts in objects(model) {
            let meshes = parts.iter().map(|&part| &model.parts[part].mesh);
            let positions: Vec<DVec3> = meshes.flat_map(|mesh| &mesh.positions).copied().collect();
            let keys: Vec<_> = positions.iter().copied().map(position_key).collect();
            let (mut point_of, firsts) = number_keys(&keys);
            point_of
                .iter_mut()
                .for_each(|at| *at += points.len() as u32);
            let centred = |&first: &u32| positions[first as usize] - centre.unwrap_or_default();
            points.extend(firsts.iter().map(centred));

            let mut rest = &point_of[..];
            for part in parts {
                let mesh = &model.parts[part].mesh;
                let (point_of, later) = rest.split_at(mesh.positions.len());
                rest = later;
                let uv = |vertex: usize| mesh.uvs.get(vertex).copied().unwrap_or_default();
                let key = |(vertex, &point): (usize, &u32)| {
                    let [r, g, b, a] = mesh.colors.get(vertex).copied().unwrap_or_default();
                    let uv = pair_key(uv(vertex).x, uv(vertex).y);
                    let second = mesh.second_uvs.get(vertex).copied().unwrap_or_default();
                    let second = pair_key(second.x, second.y);
                    [u64::from(point), uv, second, pair_key(r, g), pair_key(b, a)]
                };
                let keys: Vec<_> = point_of.iter().enumerate().map(key).collect();
                let (wedge_of, firsts) = number_keys(&keys);
                let base = wedges.len() as u32;
                wedges.extend(firsts.iter().map(|&first| Wedge {
                    point: point_of[first as usize],
                    part: part as u32,
                    uv: uv(first as usize),
                }));
                members.extend(wedge_of.iter().map(|wedge| wedge + base).zip(0..));
                for face in &mesh.triangles {
                    let [a, b, c] = face.map(|vertex| point_of[vertex as usize]);
                    if a != b && b != c && c != a {
                        corners.extend(face.map(|vertex| wedge_of[vertex as usize] + base));
                    }
                }
            }
        }
        let vertices = Groups::new(wedges.len(), members.iter().copied());
        (
            Self {
                points,
                wedges,
                vertices,
            },
            corners,
        )
    }
}
