//! The files of a world in memory, and ways to edit each kind.

use std::collections::BTreeMap;
use std::fs;

use seastack_export::{Mesh, tile_glb_bytes};
use seastack_heightmap::raster_from_geotiff;
use seastack_heightmap::{Frame, geotiff_bytes};
use seastack_import::Up;
use seastack_world::{Part, Recipe, Run, write_world};
use seastack_world_audit::{Grid2, Manifest, Report, audit_world};
use serde_json::Value;

#[derive(Clone)]
pub struct Sample {
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Sample {
    /// A world in which every check holds.
    pub fn of(mut recipe: Recipe, until: Part) -> Self {
        let (folder, mut run) = (tempfile::tempdir().unwrap(), Run::default());
        (recipe.map.scale, run.until) = (Some(1), until);
        let report = write_world(&recipe, folder.path(), &run).unwrap();
        let mut checks = report.gates.iter().flat_map(|gate| &gate.checks);
        assert!(checks.all(|check| check.ok), "{report}");

        let listed = Manifest::read(folder.path()).unwrap().unwrap().files;
        let names = listed
            .into_iter()
            .map(|file| file.path)
            .chain([Manifest::NAME.into()]);
        let files = names.map(|name| (name.clone(), fs::read(folder.path().join(name)).unwrap()));
        Self {
            files: files.collect(),
        }
    }

    pub fn audit(&self) -> Report {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in &self.files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        audit_world(folder.path()).unwrap()
    }

    pub fn json(&mut self, name: &str, edit: impl FnOnce(&mut Value)) {
        let mut value = serde_json::from_slice(&self.files[name]).unwrap();
        edit(&mut value);
        self.files.insert(name.into(), value.to_string().into());
    }

    /// Edits each feature of a GeoJSON file.
    pub fn features(&mut self, name: &str, edit: impl FnMut(&mut Value)) {
        self.json(name, |layer| {
            list(&mut layer["features"]).iter_mut().for_each(edit)
        });
    }

    pub fn cells(&self, name: &str) -> Grid2<f32> {
        raster_from_geotiff(&self.files[name]).unwrap().0
    }

    pub fn raster(&mut self, name: &str, edit: impl FnOnce(&mut Grid2<f32>)) {
        let (mut cells, place) = raster_from_geotiff(&self.files[name]).unwrap();
        edit(&mut cells);
        let frame = Frame::new(place.epsg, place.origin, place.step);
        self.files
            .insert(name.into(), geotiff_bytes(&cells, &frame).unwrap());
    }

    /// Edits each mesh named `part` in the tile whose files start with `tile`. Z is up.
    pub fn mesh(&mut self, tile: &str, part: &str, mut edit: impl FnMut(&mut Mesh)) {
        let name = format!("{tile}.glb");
        let mut model = seastack_import::model_from_bytes(&self.files[&name])
            .unwrap()
            .with_up(Up::Z);
        let parts = model.parts.iter_mut().filter(|found| found.name == part);
        parts.for_each(|part| edit(&mut part.mesh));
        model.parts.retain(|part| !part.mesh.triangles.is_empty());
        let bytes = tile_glb_bytes(&model, Default::default()).unwrap();
        self.files.insert(name, bytes);
    }

    /// Edits each cell of one layer of a tile's rasters, as its bits.
    pub fn layer(&mut self, tile: &str, name: &str, edit: impl Fn(u32) -> u32) {
        /// The magic number, the version and the length of the JSON.
        const START: usize = 12;
        let file = self.files.get_mut(&format!("{tile}.raster")).unwrap();
        let end = START + u32::from_le_bytes(file[START - 4..START].try_into().unwrap()) as usize;
        let mut head: Value = serde_json::from_slice(&file[START..end]).unwrap();
        let mut planes = miniz_oxide::inflate::decompress_to_vec_zlib(&file[end..]).unwrap();

        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let count = number(&head["size"][0]) * number(&head["size"][1]);
        let layers = list(&mut head["layers"]);
        let at = layers
            .iter()
            .position(|layer| layer["name"] == name)
            .unwrap();
        let first: usize = layers[..at]
            .iter()
            .map(|layer| number(&layer["bytes"]))
            .sum();
        for cell in 0..count {
            let places =
                (0..number(&layers[at]["bytes"])).map(|byte| (first + byte) * count + cell);
            let old = places
                .clone()
                .rev()
                .fold(0, |bits, place| bits << 8 | u32::from(planes[place]));
            places
                .zip(edit(old).to_le_bytes())
                .for_each(|(place, byte)| planes[place] = byte);
        }
        file.truncate(end);
        file.extend(miniz_oxide::deflate::compress_to_vec_zlib(&planes, 1));
    }
}

pub fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

pub fn add(value: &mut Value, amount: f64) {
    *value = (value.as_f64().unwrap() + amount).into();
}
