//! Shipping a level whose meshes are placed many times.

use rayon::prelude::*;
use seastack_audit::Subject;
use seastack_export::graph_glb_bytes;
use seastack_mesh::{Model, SceneGraph};

use crate::error::ShipError;
use crate::shipment::Shipment;
use crate::shipper::{Shipper, encode_once, reader};

impl Shipper<'_> {
    /// Exports each of `graphs` under its file's name, and holds the first to the rules and to your
    /// gates. The rules may name the others. Nothing is baked, and no rule is added.
    ///
    /// Gates work on a flat model, which a wood would make too large. So they see only the meshes
    /// whose names `is_measured` holds for, and of all others the nodes.
    pub fn ship_graphs(
        &self,
        mut graphs: Vec<(String, SceneGraph)>,
        is_measured: impl Fn(&str) -> bool + Sync,
    ) -> Result<Shipment, ShipError> {
        encode_once(graphs.iter_mut().flat_map(|graph| &mut graph.1.materials))?;
        let triangles = graphs
            .iter()
            .map(|it| it.1.stored_triangles() as usize)
            .collect();
        let encode = |(file, graph): (String, SceneGraph)| Ok((file, graph_glb_bytes(&graph)?));
        let files: Vec<Result<_, ShipError>> = graphs.into_par_iter().map(encode).collect();
        let files = files.into_iter().collect::<Result<Vec<_>, _>>()?;
        let Some((file, bytes)) = files.first() else {
            return Err(seastack_bake::BakeError::Empty.into());
        };

        let read = |bytes: &[u8]| {
            let reader = reader(false).keep_encoded(false).max_triangles(u64::MAX);
            let mut graph = reader.read_graph_bytes(bytes)?.model;
            let placed =
                std::collections::BTreeSet::from_iter(graph.instances().iter().map(|it| it.mesh));
            for mesh in placed {
                if !is_measured(&graph[mesh].name) {
                    graph[mesh].parts.clear();
                }
            }
            Ok::<_, seastack_import::ImportError>(Model::from(graph))
        };
        let model = read(bytes).map_err(ShipError::read_back(file.clone()))?;
        let subject = Subject::new(model).with_companions(|name: &str| {
            let file = files.iter().find(|file| file.0 == name);
            let bytes = &file.ok_or(format!("{name} was not made"))?.1;
            read(bytes).map_err(|error| format!("{name}: {error}"))
        });
        let rules = self.with_severity(self.rules.clone());
        let mut report = self.audit(&rules, &self.gates, &subject)?;
        (report.file, report.format) = (file.clone(), "glb".into());
        let model = subject.into_model();
        Ok(self.shipment(model, files, triangles, report, rules))
    }
}
