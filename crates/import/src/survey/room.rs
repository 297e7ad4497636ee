//! What is left of the limits on a model's size.

use super::Halt;
use crate::error::within;
use crate::limits;
use crate::polygon::check_corners;
use crate::reading::Reading;

pub(crate) struct Room {
    triangles: u64,
    max_triangles: u64,
    vertices: u64,
    max_vertices: u64,
}

impl Room {
    pub fn of(reading: &Reading) -> Self {
        let max_triangles = reading.options.max_triangles;
        Self {
            triangles: 0,
            max_triangles,
            vertices: 0,
            max_vertices: max_triangles * limits::VERTICES_PER_TRIANGLE,
        }
    }

    #[inline(always)]
    pub fn take_vertices(&mut self, count: u64) -> Result<(), Halt> {
        self.vertices += count;
        Ok(within(self.vertices, self.max_vertices, "vertices")?)
    }

    #[inline(always)]
    pub fn take_triangles(&mut self, count: u64) -> Result<(), Halt> {
        self.triangles += count;
        Ok(within(self.triangles, self.max_triangles, "triangles")?)
    }

    #[inline(always)]
    pub fn take_polygon(&mut self, corners: u64) -> Result<(), Halt> {
        check_corners(corners)?;
        self.take_triangles(corners.saturating_sub(2))
    }
}
