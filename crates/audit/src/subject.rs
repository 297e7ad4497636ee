//! A model, made ready for gates.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::{Alpha, Hit, Model, Part, Surface, Up};

use crate::extent::Extent;
use crate::layer::Layer;
use crate::occluders::Occluders;
use crate::pixels::Pixels;
use crate::repair::repair;
use crate::shell::{Counts, overlaps_by_layer, shells_of, states_topology};
use crate::stance::Norm;
use crate::{GateError, Limit, Measurement, Report, Selector, Shell, Stats};

type Companions<'a> = Box<dyn Fn(&str) -> Result<Model, String> + Send + Sync + 'a>;

/// The name of a skinned mesh, and for each vertex its Z-up position and the sum of its weights.
pub(crate) type Skin = (String, Vec<(DVec3, f32)>);

/// A model that fills a screen is about so many pixels across...
const SCREEN_PIXELS: f64 = 1000.0;
/// ...but a player walks up to a large one, until a pixel is so many metres.
const MAX_PIXEL: f64 = 0.005;
/// What covers fewer pixels than this goes unseen.
const SPECK_PIXELS: f64 = 16.0;

/// Cards that cross on a shared edge make a shell of at most so many faces.
const MAX_CROSSED_FACES: usize = 32;

/// What gates measure: a Z-up model, split into shells, and the files that go with it.
pub struct Subject<'a> {
    model: Model,
    /// The axis that was up in the model as it was given.
    pub(crate) given_up: Up,
    pub(crate) given_triangles: usize,
    /// The values and indices that were broken, and are no longer in `model`.
    pub(crate) breakage: [Measurement; 2],
    /// The file that it came from.
    pub(crate) path: Option<PathBuf>,
    /// What its reports start from: the file's name and format, and the reader's notes.
    pub(crate) heading: Report,
    pub(crate) source: Option<Cow<'a, [u8]>>,
    pub(crate) skins: Vec<Skin>,
    /// The share of light that passes through each material, where its file says.
    pub(crate) transmissions: Vec<f32>,
    /// What its neighbours are like, if that is known.
    pub(crate) norm: Option<Norm>,
    companions: Option<Companions<'a>>,
    /// The companions that have been read, since several rules may name one.
    opened: Mutex<BTreeMap<String, Arc<Subject<'static>>>>,
    // No work that fills these may use rayon, or a thread could wait for itself.
    shells: OnceLock<(Vec<Shell>, Counts)>,
    layers: OnceLock<Vec<Layer>>,
    occluders: OnceLock<BTreeMap<Layer, OnceLock<Occluders>>>,
    pixels: OnceLock<Pixels>,
    extent: OnceLock<Extent>,
    size: OnceLock<(f64, f64)>,
    overlaps: OnceLock<Overlaps>,
    surface: OnceLock<Surface>,
    /// By their selectors.
    grounds: Mutex<BTreeMap<String, Arc<OnceLock<Arc<Surface>>>>>,
    /// `None` if it is the whole surface.
    solid: OnceLock<Option<Surface>>,
}

impl<'a> Subject<'a> {
    /// Prepares `model`, which may have either axis up.
    ///
    /// Faces with a broken index or position are left out, and the gate `finite` reports them.
    pub fn new(model: Model) -> Self {
        let (given_up, given_triangles) = (model.up, model.triangle_count());
        let mut model = model.with_up(Up::Z);
        Self {
            given_up,
            given_triangles,
            breakage: repair(&mut model),
            model,
            path: None,
            heading: Report::new("", ""),
            skins: Vec::new(),
            transmissions: Vec::new(),
            norm: None,
            layers: OnceLock::new(),
            occluders: OnceLock::new(),
            pixels: OnceLock::new(),
            extent: OnceLock::new(),
            size: OnceLock::new(),
            overlaps: OnceLock::new(),
            surface: OnceLock::new(),
            grounds: Mutex::default(),
            solid: OnceLock::new(),
            source: None,
            opened: Mutex::default(),
            companions: None,
            shells: OnceLock::new(),
        }
    }

    /// Prepares an edited copy of its model, as if that came from a file of the same format.
    pub fn edited(&self, model: Model) -> Subject<'static> {
        Subject {
            heading: self.heading.clone(),
            transmissions: self.transmissions.clone(),
            ..Subject::new(model)
        }
    }

    /// Gives the bytes of the file that the model was read from.
    #[must_use]
    pub fn with_source(mut self, bytes: &'a [u8]) -> Self {
        self.source = Some(bytes.into());
        self
    }

    /// Gives a way to read the files that rules name, such as levels of detail.
    #[must_use]
    pub fn with_companions(
        mut self,
        read: impl Fn(&str) -> Result<Model, String> + Send + Sync + 'a,
    ) -> Self {
        self.companions = Some(Box::new(read));
        self
    }

    /// The model, with Z up.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// [`Self::model`], once the gates are done with it.
    pub fn into_model(self) -> Model {
        self.model
    }

    /// Every shell of the model.
    pub fn shells(&self) -> &[Shell] {
        &self.shells_and_counts().0
    }

    fn shells_and_counts(&self) -> &(Vec<Shell>, Counts) {
        (self.shells).get_or_init(|| shells_of(&self.model, self.layers()))
    }

    /// The layer of each part.
    pub(crate) fn layers(&self) -> &[Layer] {
        (self.layers).get_or_init(|| Layer::of_parts(&self.model, self.path.as_deref()))
    }

    /// The faces of `layer`, which is that of some part.
    pub(crate) fn occluders(&self, layer: Layer) -> &Occluders {
        let cells = || self.layers().iter().map(|&layer| (layer, OnceLock::new()));
        self.occluders.get_or_init(|| cells().collect())[&layer]
            .get_or_init(|| Occluders::of(self.shells(), layer, self.tolerance()))
    }

    pub(crate) fn pixels(&self) -> &Pixels {
        self.pixels.get_or_init(|| Pixels::of(&self.model))
    }

    /// Whether it is from glTF, which alone says all about how a surface is drawn.
    pub(crate) fn is_gltf(&self) -> bool {
        ["glb", "gltf"].contains(&&*self.heading.format)
    }

    /// Square metres that are too few to be seen.
    pub(crate) fn speck_area(&self) -> f64 {
        let pixel = (self.size() / SCREEN_PIXELS).min(MAX_PIXEL);
        SPECK_PIXELS * pixel * pixel
    }

    /// Whether `shell` is a card, as of leaves, grass or hair: thin, and seen from both sides.
    pub(crate) fn is_card(&self, shell: &Shell) -> bool {
        if shell.topology().boundary_edges().is_empty() {
            let has_no_inside =
                shell.mesh().volume().abs() <= self.tolerance() * shell.mesh().area();
            return has_no_inside && shell.topology().is_watertight();
        }
        self.model
            .material_of(self.part_of(shell))
            .is_some_and(|material| {
                // OBJ and FBX cannot say that a face has two sides.
                let may_be_cut_out = ["obj", "fbx"].contains(&&*self.heading.format)
                    && material.base_color_texture.is_some();
                let is_crossed = || {
                    !shell.topology().nonmanifold_edges().is_empty()
                        && shell.mesh().triangles.len() <= MAX_CROSSED_FACES
                };
                material.alpha != Alpha::Opaque
                    || ((material.double_sided || may_be_cut_out)
                        && (shell.is_sheet() || is_crossed()))
            })
    }

    /// Metres under which two places are one, unless a rule says otherwise.
    ///
    /// It is a hundred-thousandth of the model's size, or the rounding of its 32-bit coordinates
    /// if that is more. Turning the model does not change it.
    pub fn tolerance(&self) -> f64 {
        self.size_and_tolerance().1
    }

    /// The diameter of the ball round the model, about the middle of its surface.
    pub(crate) fn size(&self) -> f64 {
        self.size_and_tolerance().0
    }

    fn size_and_tolerance(&self) -> (f64, f64) {
        *self
            .size
            .get_or_init(|| self.extent().size_and_tolerance(&self.model))
    }

    pub(crate) fn extent(&self) -> &Extent {
        self.extent.get_or_init(|| Extent::of(&self.model))
    }

    pub(crate) fn counts(&self) -> Counts {
        let has_layers = self.layers().windows(2).any(|pair| pair[0] != pair[1]);
        if has_layers || states_topology(&self.model) {
            return Counts::by_position(&self.model);
        }
        self.shells_and_counts().1
    }

    /// The figures of a report, with the bounds in axes with `up` pointing up.
    pub(crate) fn stats(&self, up: Up) -> Stats {
        let (extent, counts) = (self.extent(), self.counts());
        let mut bounds = [[0.0; 3]; 2];
        if !extent.bounds.is_empty() {
            let corners = [extent.bounds.min, extent.bounds.max];
            let [a, b] = corners.map(|corner| Up::Z.turn(up, corner) + 0.0);
            bounds = [a.min(b).to_array(), a.max(b).to_array()];
        }
        Stats {
            triangles: self.given_triangles,
            bounds,
            area: extent.area,
            boundary_edges: counts.boundary_edges,
            nonmanifold_edges: counts.nonmanifold_edges,
            shells: counts.shells,
        }
    }

    /// The overlaps among all shells, at the model's own tolerance.
    pub(crate) fn overlaps(&self) -> &Overlaps {
        self.overlaps.get_or_init(|| {
            let shells = Vec::from_iter(self.shells());
            overlaps_by_layer(&shells, self.tolerance(), Scope::WithinShells)
        })
    }

    /// The faces of every part, in order, indexed for queries on first use.
    pub fn surface(&self) -> &Surface {
        let faces = self.model.parts.iter().flat_map(|part| part.mesh.faces());
        self.surface.get_or_init(|| Surface::new(faces))
    }

    /// The faces of the parts that `selector` chooses, as one surface that all rules share.
    pub(crate) fn ground(&self, selector: &Selector) -> Result<Arc<Surface>, GateError> {
        let mut grounds = self.grounds.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(grounds.entry(selector.to_string()).or_default());
        drop(grounds);
        let faces = self
            .parts_matching(Some(selector))
            .flat_map(|part| part.mesh.faces());
        let surface = slot.get_or_init(|| Arc::new(Surface::new(faces)));
        match surface.faces().is_empty() {
            true => Err(self.no_match(selector)),
            false => Ok(Arc::clone(surface)),
        }
    }

    pub(crate) fn no_match(&self, selector: &Selector) -> GateError {
        GateError::NoMatch {
            selector: format!("`{selector}`"),
            advice: selector.advice(&self.model),
        }
    }

    /// The faces of the shells that have an inside.
    pub(crate) fn solid(&self) -> &Surface {
        let closed_only = self.solid.get_or_init(|| {
            let is_closed = |shell: &&Shell| shell.topology().is_watertight();
            let closed = Vec::from_iter(self.shells().iter().filter(is_closed));
            let faces = closed.iter().flat_map(|shell| shell.mesh().faces());
            (closed.len() < self.shells().len()).then(|| Surface::new(faces))
        });
        closed_only.as_ref().unwrap_or_else(|| self.surface())
    }

    /// The metres under which a distance with this `limit` need not be worked out. For a large
    /// model, that would take ten times as long as to prove that it is within the limit.
    pub(crate) fn distance_floor(&self, limit: f64) -> f64 {
        const MAX_EXACT_FACES: usize = 20_000;
        match self.model().triangle_count() > MAX_EXACT_FACES {
            true => limit,
            false => 0.0,
        }
    }

    /// Holds `farthest`, a point of [`Self::surface`], to at most `metres`.
    pub(crate) fn distance(
        &self,
        what: impl Into<String>,
        metres: f64,
        farthest: Option<Hit>,
    ) -> Measurement {
        let mut measurement = Measurement::new(what, Limit::at_most(metres));
        if let Some(hit) = farthest {
            let mut faces = 0;
            let holds_face = |part: &&Part| {
                faces += part.mesh.triangles.len();
                hit.face < faces
            };
            let part = self.model.parts.iter().find(holds_face);
            let name = part.map_or("", |part| &part.name);
            measurement.record(name, hit.position, hit.distance);
        }
        measurement
    }

    /// The name of the part that a face of `shell` comes from.
    pub(crate) fn name_at(&self, shell: &Shell, face: usize) -> &str {
        &self.model.parts[shell.part_at(face)].name
    }

    /// A measurement of the model as a whole.
    pub(crate) fn of_whole(&self, what: &str, limit: Limit, value: f64) -> Measurement {
        let centre = Some(self.extent().bounds.centre()).filter(|centre| centre.is_finite());
        Measurement::new(what, limit).with("the model", centre.unwrap_or(DVec3::ZERO), value)
    }

    /// The first part that `shell` has faces of, which carries its tags.
    pub fn part_of(&self, shell: &Shell) -> &Part {
        &self.model.parts[shell.parts[0]]
    }

    /// The shells with a part that `selector` matches.
    ///
    /// An empty selection is an error, so that a renamed part cannot pass unseen.
    pub fn select(&self, selector: &Selector) -> Result<Vec<&Shell>, GateError> {
        let shells = self.matching(selector);
        match selector.count {
            _ if shells.is_empty() => Err(self.no_match(selector)),
            Some(expected) if expected != shells.len() => Err(GateError::Miscount {
                selector: selector.to_string(),
                expected,
                found: shells.len(),
            }),
            _ => Ok(shells),
        }
    }

    /// [`Self::select`], for a rule that applies to all shells unless it names some.
    pub(crate) fn select_or_all(
        &self,
        selector: Option<&Selector>,
    ) -> Result<Vec<&Shell>, GateError> {
        match selector {
            Some(selector) => self.select(selector),
            None => Ok(self.shells().iter().collect()),
        }
    }

    /// [`Self::select_or_all`], without colliders. If that leaves none, the gate is skipped.
    pub(crate) fn drawn_shells(
        &self,
        selector: Option<&Selector>,
    ) -> Result<Vec<&Shell>, GateError> {
        let mut shells = self.select_or_all(selector)?;
        shells.retain(|shell| shell.layer.is_drawn());
        match shells.is_empty() {
            true => Err(GateError::Skipped("it has no faces that are drawn".into())),
            false => Ok(shells),
        }
    }

    /// The same for parts.
    pub(crate) fn drawn_parts(&self, selector: Option<&Selector>) -> Result<Vec<&Part>, GateError> {
        self.drawn_shells(selector)?;
        Ok(self.parts_in(selector, Layer::is_drawn))
    }

    /// The finest level of detail among [`Self::drawn_shells`].
    pub(crate) fn finest_layer(&self, selector: Option<&Selector>) -> Result<Layer, GateError> {
        let layers = self
            .drawn_shells(selector)?
            .into_iter()
            .map(|one| one.layer);
        Ok(layers.fold(Layer::Undrawn, Layer::min))
    }

    /// The parts with faces that `selector` matches, in the layers that are wanted.
    pub(crate) fn parts_in(
        &self,
        selector: Option<&Selector>,
        is_wanted: impl Fn(Layer) -> bool,
    ) -> Vec<&Part> {
        let parts = self.model.parts.iter().zip(self.layers());
        let wanted =
            parts.filter(|&(part, &layer)| is_wanted(layer) && !part.mesh.triangles.is_empty());
        let is_chosen = |part: &&Part| selector.is_none_or(|one| one.matches(&self.model, part));
        wanted.map(|(part, _)| part).filter(is_chosen).collect()
    }

    pub(crate) fn parts_matching(
        &self,
        selector: Option<&Selector>,
    ) -> impl Iterator<Item = &Part> {
        let parts = self.model.parts.iter();
        parts.filter(move |part| selector.is_none_or(|chosen| chosen.matches(&self.model, part)))
    }

    pub(crate) fn matching(&self, selector: &Selector) -> Vec<&Shell> {
        let matches = |&part: &usize| selector.matches(&self.model, &self.model.parts[part]);
        let shells = self.shells().iter();
        shells
            .filter(|shell| shell.parts.iter().any(matches))
            .collect()
    }

    /// The bytes that the model was read from, if it came from a file.
    pub fn source(&self) -> Option<&[u8]> {
        self.source.as_deref()
    }

    /// Reads the model in the file `name`, and turns it as this one was turned.
    pub fn companion(&self, name: &str) -> Result<Subject<'static>, GateError> {
        let no_files = || format!("{name} cannot be read beside a model that is not a file");
        let read = self.companions.as_ref();
        let read = read.ok_or_else(|| GateError::Unmeasurable(no_files()))?;
        let mut model = read(name).map_err(GateError::Unmeasurable)?;
        model.up = self.given_up;
        Ok(Subject::new(model))
    }

    /// [`Self::companion`], read once for all rules.
    pub(crate) fn shared_companion(&self, name: &str) -> Result<Arc<Subject<'static>>, GateError> {
        let opened = || self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = opened().get(name) {
            return Ok(Arc::clone(known));
        }
        // Read without the lock: the reader is the caller's, and may itself wait for this thread.
        let read = Arc::new(self.companion(name)?);
        Ok(Arc::clone(opened().entry(name.to_owned()).or_insert(read)))
    }
}
