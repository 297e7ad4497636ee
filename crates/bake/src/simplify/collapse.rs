//! The mesh as it is being simplified, with a journal from which any step can be undone.

use super::fans::{Fans, GONE};
use super::joined::Joined;
use super::looks::Corner;
use super::quadric::Quadric;
use crate::weld::NONE;

/// What a collapse would do, once it has passed the local checks.
#[derive(Default)]
pub(super) struct Collapse {
    pub from: u32,
    pub to: u32,
    /// Each corner at `from`, and what it becomes; `None` if its face vanishes.
    pub corners: Vec<(u32, Option<Corner>)>,
    /// Cubic metres that the shell gains.
    pub gain: f64,
    /// The area that it moves, times the mean square of the metres that it moves it by.
    pub cost: f64,
    /// Square metres that take another colour, or another part of their texture.
    pub repainted: f64,
}

/// A collapse, or with `to` as [`NONE`], the dropping of the shell of `from`.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: u32,
    pub to: u32,
    gain: f64,
    cost: f64,
    repainted: f64,
    /// Its run of [`Collapser::saved`].
    saved: [u32; 2],
    is_undone: bool,
}

/// A face as it was before a step.
#[derive(Clone, Copy)]
struct Saved {
    /// The corner that moved.
    corner: u32,
    data: Corner,
    points: [u32; 3],
    last_step: u32,
}

pub(super) struct Collapser<'a> {
    pub joined: &'a Joined,
    pub fans: Fans,
    /// For each corner.
    pub corners: Vec<Corner>,
    /// For each point.
    pub quadrics: Vec<Quadric>,
    /// Cubic metres, for each shell.
    pub volumes: Vec<f64>,
    /// The faces left in each part.
    pub part_faces: Vec<usize>,
    /// The faces left, with each copy counted.
    pub count: usize,
    /// Square metres, over all steps.
    pub repainted: f64,
    steps: Vec<Step>,
    saved: Vec<Saved>,
    /// For each face, the step that last changed it, or [`NONE`].
    last_step: Vec<u32>,
    /// For each point, the step that removed it, or [`NONE`].
    removed_by: Vec<u32>,
}

impl<'a> Collapser<'a> {
    pub fn new(joined: &'a Joined, fans: Fans, quadrics: Vec<Quadric>) -> Self {
        let own = |&vertex: &u32| Corner {
            source: vertex,
            paint: vertex,
            normal: vertex,
        };
        let mut part_faces = vec![0; joined.copies.len()];
        for &part in &joined.part_of {
            part_faces[part as usize] += 1;
        }
        let counts = part_faces.iter().zip(&joined.copies);
        Self {
            joined,
            fans,
            corners: joined.vertices.as_flattened().iter().map(own).collect(),
            quadrics,
            volumes: joined.shells.iter().map(|shell| shell.volume).collect(),
            count: counts.map(|(faces, copies)| faces * copies).sum(),
            part_faces,
            repainted: 0.0,
            steps: Vec::new(),
            saved: Vec::new(),
            last_step: vec![NONE; joined.faces.len()],
            removed_by: vec![NONE; joined.points.len()],
        }
    }

    /// The step that last changed `face`.
    pub fn last_step(&self, face: u32) -> Option<u32> {
        Some(self.last_step[face as usize]).filter(|&step| step != NONE)
    }

    /// The step that removed `point`.
    pub fn removal(&self, point: u32) -> Option<u32> {
        Some(self.removed_by[point as usize]).filter(|&step| step != NONE)
    }

    pub fn step(&self, step: u32) -> Step {
        self.steps[step as usize]
    }

    /// The point that `point` has ended up at. If its shell was dropped, that is gone too.
    pub fn heir(&self, mut point: u32) -> u32 {
        while let Some(step) = self.removal(point)
            && self.step(step).to != NONE
        {
            point = self.step(step).to;
        }
        point
    }

    pub fn collapse(&mut self, collapse: &Collapse) {
        let &Collapse {
            from,
            to,
            gain,
            cost,
            repainted,
            ..
        } = collapse;
        let first = self.saved.len();
        for &(corner, data) in &collapse.corners {
            let mut points = self.save(corner);
            points[corner as usize % 3] = to;
            self.set(corner / 3, if data.is_some() { points } else { GONE });
            self.corners[corner as usize] = data.unwrap_or_default();
        }
        let quadric = self.quadrics[from as usize];
        self.quadrics[to as usize] += quadric;
        self.volumes[self.joined.shell_of[from as usize] as usize] += gain;
        self.removed_by[from as usize] = self.steps.len() as u32;
        self.repainted += repainted;
        self.record(from, to, [gain, cost, repainted], first);
    }

    /// The faces that are left of `shell`.
    pub fn faces_of(&self, shell: u32) -> impl Iterator<Item = u32> {
        let faces = self.joined.members.get(shell).iter().copied();
        faces.filter(|&face| self.fans.faces()[face as usize] != GONE)
    }

    /// Removes `faces`, which are all that is left of a shell.
    pub fn drop_shell(&mut self, faces: &[u32], cost: f64) {
        let (first, from) = (self.saved.len(), self.fans.point(3 * faces[0]));
        for &face in faces {
            for point in self.save(3 * face) {
                self.removed_by[point as usize] = self.steps.len() as u32;
            }
            self.set(face, GONE);
        }
        self.record(from, NONE, [0.0, cost, 0.0], first);
    }

    /// The dearest steps, which between them removed up to `faces`, and their share of all the cost.
    pub fn dearest_steps(&self, mut faces: usize) -> (Vec<u32>, f64) {
        let mut steps = Vec::from_iter(0..self.steps.len() as u32);
        steps.retain(|&at| !self.step(at).is_undone);
        let cost = |at: u32| self.step(at).cost;
        steps.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        let total: f64 = steps.iter().copied().map(cost).sum();
        let dearest = Vec::from_iter(steps.into_iter().take_while(|&at| {
            let Step { to, saved, .. } = self.step(at);
            let run = &self.saved[saved[0] as usize..saved[1] as usize];
            let removed = run
                .iter()
                .filter(|it| to == NONE || it.points.contains(&to));
            let part = |it: &Saved| self.joined.part_of[it.corner as usize / 3] as usize;
            let count = removed.map(|it| self.joined.copies[part(it)]).sum();
            faces.checked_sub(count).map(|left| faces = left).is_some()
        }));
        let share = dearest.iter().copied().map(cost).sum::<f64>() / total;
        (dearest, share)
    }

    /// Undoes `step`, and first the later ones that built on it. Adds the points round them to
    /// `touched`.
    pub fn undo(&mut self, step: u32, touched: &mut Vec<u32>) {
        let mut pending = vec![step];
        while let Some(&index) = pending.last() {
            let step = self.step(index);
            let run = step.saved[0] as usize..step.saved[1] as usize;
            if step.is_undone {
                pending.pop();
                continue;
            }
            let waiting = pending.len();
            for saved in &self.saved[run.clone()] {
                let removals = saved.points.map(|point| self.removed_by[point as usize]);
                let last = self.last_step[saved.corner as usize / 3];
                let later = removals.into_iter().chain([last]);
                pending.extend(later.filter(|&other| other != NONE && other != index));
            }
            if pending.len() > waiting {
                continue;
            }
            for at in run {
                let saved = self.saved[at];
                self.set(saved.corner / 3, saved.points);
                self.corners[saved.corner as usize] = saved.data;
                self.last_step[saved.corner as usize / 3] = saved.last_step;
                for point in saved.points {
                    self.removed_by[point as usize] = NONE;
                    touched.push(point);
                }
            }
            if step.to != NONE {
                let quadric = self.quadrics[step.from as usize];
                self.quadrics[step.to as usize] += quadric.negated();
                self.volumes[self.joined.shell_of[step.from as usize] as usize] -= step.gain;
                self.repainted -= step.repainted;
            }
            self.steps[index as usize].is_undone = true;
        }
    }

    /// Notes the face of `corner` for the step that is being made, and returns its points.
    #[inline]
    fn save(&mut self, corner: u32) -> [u32; 3] {
        let (face, step) = (corner as usize / 3, self.steps.len() as u32);
        let points = self.fans.faces()[face];
        self.saved.push(Saved {
            corner,
            data: self.corners[corner as usize],
            points,
            last_step: std::mem::replace(&mut self.last_step[face], step),
        });
        points
    }

    fn record(
        &mut self,
        from: u32,
        to: u32,
        [gain, cost, repainted]: [f64; 3],
        first_saved: usize,
    ) {
        self.steps.push(Step {
            from,
            to,
            gain,
            cost,
            repainted,
            saved: [first_saved as u32, self.saved.len() as u32],
            is_undone: false,
        });
    }

    #[inline]
    fn set(&mut self, face: u32, points: [u32; 3]) {
        let part = self.joined.part_of[face as usize] as usize;
        if points == GONE {
            self.part_faces[part] -= 1;
            self.count -= self.joined.copies[part];
        } else if self.fans.faces()[face as usize] == GONE {
            self.part_faces[part] += 1;
            self.count += self.joined.copies[part];
        }
        self.fans.set(face, points);
    }
}
