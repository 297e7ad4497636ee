//! An ordinary model, which proves the gates that apply to any mesh.

mod falsifiers;
mod solids;
#[cfg(test)]
mod tests;
mod yard;

use seastack_audit::{Claim, Falsifier, Report};
use seastack_procgen::Seed;
use seastack_render::Settings;
use seastack_ship::Shipper;

use self::falsifiers::{FALSIFIERS, Output};
use crate::{BuildError, Piece, Request, photo, steps};

pub(crate) const PIECES: &[&dyn Piece] = &[&Yard];

/// Rises when the same seed gives another yard.
const RECIPE_VERSION: u32 = 1;

const RULES: &str = include_str!("yard.rules.toml");

struct Yard;

impl Piece for Yard {
    fn name(&self) -> &'static str {
        "yard"
    }

    fn about(&self) -> &'static str {
        "A block-out of a yard, for trying the gates that apply to any mesh"
    }

    fn default_seed(&self) -> u64 {
        1
    }

    fn falsifiers(&self) -> Vec<Claim> {
        let own = FALSIFIERS.iter().map(Falsifier::claim);
        own.chain(seastack_ship::falsifiers(&["export"])).collect()
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        steps::check_no_recipe(self, request)?;
        steps::check(self, request)?;
        let flag = request.falsifier.as_deref();
        let mut output = Output::new(yard::model(Seed::new(request.seed)));
        Falsifier::apply_chosen(FALSIFIERS, flag, &mut output);

        let shipper = Shipper::new(self.name()).levels([]).falsifier(flag);
        let shipper = shipper.rules(steps::rules(RULES)?);
        let mut package = shipper.export(shipper.bake(output.model)?)?;
        (output.edit_file)(&mut package.files[0].1);
        let mut shipment = shipper.measure(package)?;
        steps::note_unused_texture_size(request, &mut shipment.report);

        let settings = match request.draft {
            true => Settings::new([160, 90], 1),
            false => Settings::default(),
        };
        photo::write_if_asked(&shipment, request, |_| settings)?;
        steps::write(shipment, self, RECIPE_VERSION, request)
    }
}
