//! Falsifiers as flags.

use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, Id};
use seastack_audit::Claim;

const GROUP: &str = "falsifier";

/// Adds a flag for each of `claims` under a heading of their own. At most one may be given.
pub(super) fn add_flags(command: Command, claims: &[Claim]) -> Command {
    let flag = |claim: &Claim| {
        Arg::new(claim.flag)
            .long(claim.flag)
            .action(ArgAction::SetTrue)
            .help(format!("{} [trips {}]", claim.help, claim.trips))
            .help_heading("Falsifiers")
            .group(GROUP)
    };
    command
        .group(ArgGroup::new(GROUP))
        .args(claims.iter().map(flag))
}

/// The flag that was given, on a command that went through [`add_flags`].
pub(super) fn chosen(matches: &ArgMatches) -> Option<String> {
    matches.get_one::<Id>(GROUP).map(Id::to_string)
}

/// The arguments of a command that has a fixed list of falsifiers.
pub(super) trait Falsifiable {
    fn claims() -> Vec<Claim>;
}

/// The flags of the falsifiers of `A`, to be flattened into it.
pub(super) struct Flags<A>(Option<String>, PhantomData<A>);

impl<A> Flags<A> {
    /// The flag that was given.
    pub(super) fn chosen(&self) -> Option<&str> {
        self.0.as_deref()
    }
}

impl<A: Falsifiable> clap::Args for Flags<A> {
    fn augment_args(command: Command) -> Command {
        add_flags(command, &A::claims())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<A> clap::FromArgMatches for Flags<A> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(chosen(matches), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = chosen(matches);
        Ok(())
    }
}
