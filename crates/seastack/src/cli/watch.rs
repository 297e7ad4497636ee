//! `seastack build PIECE --watch`.

use std::sync::Arc;

use seastack_preview::{Preview, Watch};
use seastack_showcase::{Piece, Request};

use super::{Console, Failure, Outcome};

/// Builds and shows drafts until the program is stopped. With `json`, each prints its report.
pub(super) fn run(
    piece: &dyn Piece,
    request: &Request,
    port: Option<u16>,
    json: bool,
    console: &Console,
) -> Outcome {
    let recipe = request.recipe.clone().unwrap_or_default();
    if !recipe.is_file() {
        let problem = "there is no such file to watch; for the defaults, write `version = 1` in it";
        return Err(Failure::usage(format!("{}: {problem}", recipe.display())));
    }
    let preview = Arc::new(Preview::of_drafts(piece.name(), port.unwrap_or(0))?);
    let served = preview.clone();
    std::thread::spawn(move || served.serve());
    console.print(&preview.url())?;
    if !json {
        console.say("Open that address in a browser, and save the recipe to see it change. Press Ctrl+C here to stop.")?;
    }
    loop {
        let watch = Watch::new(&recipe);
        match preview.rebuild(&request.out, || piece.build(request)) {
            Ok(report) if json || !report.ok => console.report(&report, json)?,
            Ok(_) => console.say(&format!(
                "Every gate holds. The draft is in {}.",
                request.out.display()
            ))?,
            Err(error) => _ = Failure::from(error).print(),
        }
        watch.wait();
    }
}
