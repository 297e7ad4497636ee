//! Which doors are open to one move, and which of them the move came near.

use seastack_mesh::Bounds;
use seastack_mesh::glam::DVec3;

use crate::face::{Capsule, Face, Rest, SKIN};
use crate::{Door, ExploreError, Level};

/// An index into [`Quest::doors`](crate::Quest::doors).
pub(crate) type DoorId = u16;

/// A door, with Z up.
struct Doorway<'a> {
    faces: Vec<&'a Face>,
    bounds: Bounds,
    has_lock: bool,
    /// A unit vector.
    one_way: Option<DVec3>,
}

#[derive(Default)]
pub(crate) struct Doorways<'a> {
    all: Vec<Doorway<'a>>,
    /// Empty if there are no doors.
    of_part: Vec<Option<DoorId>>,
    /// The capsule at the start of the move.
    origin: Capsule,
    /// In order.
    unlocked: Vec<DoorId>,
    /// The doors among the faces at hand, and whether each is open.
    at_hand: Vec<(DoorId, bool)>,
    /// The doors that moves have come near, open or shut.
    pub met: Vec<DoorId>,
    /// The doors that have stopped or borne the capsule.
    pub touched: Vec<DoorId>,
    /// The doors that have ever borne it, and whose opening may therefore take a way away.
    pub bearing: Vec<DoorId>,
}

fn note(doors: &mut Vec<DoorId>, door: DoorId) {
    if !doors.contains(&door) {
        doors.push(door);
    }
}

impl<'a> Doorways<'a> {
    pub fn new(level: &'a Level, doors: &[Door]) -> Result<Self, ExploreError> {
        let mut made = Self::default();
        if doors.is_empty() {
            return Ok(made);
        }
        made.of_part = vec![None; level.part_count()];
        for (door, id) in doors.iter().zip(0..) {
            let refusal = |cause| ExploreError::BrokenDoor {
                door: usize::from(id),
                cause,
            };
            for &part in &door.parts {
                match made.of_part.get_mut(part) {
                    Some(owner) if owner.is_none_or(|owner| owner == id) => *owner = Some(id),
                    Some(_) => return Err(refusal("shares a part with another")),
                    None => return Err(refusal("has a part that the level has not")),
                }
            }
            let unit = |way| level.inward(way).try_normalize();
            let one_way = (door.one_way).map(|way| unit(way).ok_or(refusal("has no direction")));
            made.all.push(Doorway {
                faces: Vec::new(),
                bounds: Bounds::EMPTY,
                has_lock: door.key.is_some(),
                one_way: one_way.transpose()?,
            });
        }
        for face in level.faces() {
            if let Some(door) = made.of(face.part) {
                let door = &mut made.all[usize::from(door)];
                door.faces.push(face);
                door.bounds = door.bounds.union(face.bounds);
            }
        }
        Ok(made)
    }

    #[inline]
    pub fn of(&self, part: u32) -> Option<DoorId> {
        self.of_part.get(part as usize).copied().flatten()
    }

    pub fn has_lock(&self, door: DoorId) -> bool {
        self.all[usize::from(door)].has_lock
    }

    pub fn centre(&self, door: DoorId) -> DVec3 {
        self.all[usize::from(door)].bounds.centre()
    }

    pub fn has_met_one_way(&self) -> bool {
        (self.met.iter()).any(|&door| self.all[usize::from(door)].one_way.is_some())
    }

    /// Sets the doors for moves from `origin`. Returns whether the faces at hand may be others now.
    pub fn set(&mut self, origin: Capsule, unlocked: &[DoorId]) -> bool {
        self.origin = origin;
        unlocked.clone_into(&mut self.unlocked);
        self.met.clear();
        (self.at_hand.iter()).any(|&(door, was_open)| self.is_open(door) != was_open)
    }

    /// A one-way door is open from behind, and until the capsule is clear of it.
    fn is_open(&self, id: DoorId) -> bool {
        let door = &self.all[usize::from(id)];
        let lets_through = |way: DVec3| {
            let middle = self
                .origin
                .low
                .midpoint(self.origin.low.with_z(self.origin.top));
            let is_ahead = |corner: &DVec3| (*corner - middle).dot(way) > 0.0;
            (door.faces.iter()).any(|face| {
                face.corners.iter().any(is_ahead) || face.overlap(&self.origin, SKIN).is_some()
            })
        };
        (!door.has_lock || self.unlocked.binary_search(&id).is_ok())
            && door.one_way.is_none_or(lets_through)
    }

    /// Starts a new set of faces at hand.
    pub fn forget_faces(&mut self) {
        self.at_hand.clear();
    }

    /// Whether `face`, which is being taken to hand, is in the way.
    #[inline]
    pub fn is_solid(&mut self, face: &Face) -> bool {
        let Some(door) = self.of(face.part) else {
            return true;
        };
        let known = self.at_hand.iter().find(|known| known.0 == door);
        !known.map(|known| known.1).unwrap_or_else(|| {
            self.at_hand.push((door, self.is_open(door)));
            self.at_hand[self.at_hand.len() - 1].1
        })
    }

    /// Notes the doors at hand that reach into `region`, and returns whether there is one.
    #[inline]
    pub fn meet(&mut self, region: &Bounds) -> bool {
        let mut is_any = false;
        for &(door, _) in &self.at_hand {
            if self.all[usize::from(door)].bounds.meets(region) {
                note(&mut self.met, door);
                is_any = true;
            }
        }
        is_any
    }

    /// Notes that the capsule has come up against `part`.
    #[inline]
    pub fn touch(&mut self, part: u32) {
        if let Some(door) = self.of(part) {
            note(&mut self.touched, door);
        }
    }

    /// Notes that the capsule is at `rest`. The foot of a door that stands on the floor bears nothing.
    #[inline]
    pub fn rest_on(&mut self, rest: &Rest) {
        if let Some(door) = self.of(rest.part) {
            let Bounds { min, max } = self.all[usize::from(door)].bounds;
            note(&mut self.touched, door);
            if rest.contact.z > min.z + SKIN || max.z <= min.z + SKIN {
                note(&mut self.bearing, door);
            }
        }
    }
}
