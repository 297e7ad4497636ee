//! The objects and groups of an OBJ file, as the nodes of a document.

use seastack_import::{Document, Original, ReadOptions};

use crate::looks::folder;

const VERTICES: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nv 5 0 0\nv 6 0 0\nv 5 1 0\n";
const SOLID: &str = "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";

fn original(statements: &str) -> Original {
    let text = format!("{VERTICES}{statements}");
    let imported = ReadOptions::new().read_document_bytes(text.as_bytes());
    imported.unwrap().model
}

/// The names of `nodes`, with a star on those that have a mesh, and their children in brackets.
pub fn outline(document: &Document, nodes: Vec<usize>) -> String {
    let line = |&node: &usize| {
        let json = &document.json["nodes"][node];
        let star = if json.get("mesh").is_some() { "*" } else { "" };
        let below = outline(document, document.children(node));
        format!("{}{star}[{below}]", json["name"].as_str().unwrap_or("?")).replace("[]", "")
    };
    Vec::from_iter(nodes.iter().map(line)).join(" ")
}

#[test]
fn objects_and_groups_become_nodes_but_patches_of_one_surface_stay_together() {
    for (statements, nodes) in [
        (format!("o box\n{SOLID}o lid\nf 5 6 7"), "box* lid*"),
        (format!("g box\n{SOLID}g lid\nf 5 6 7"), "box* lid*"),
        (
            format!("o chest\ng box\n{SOLID}g lid\nf 5 6 7"),
            "chest[box* lid*]",
        ),
        (format!("g box\n{SOLID}g twin\n{SOLID}"), "box* twin*"),
        ("o tent\ng left\nf 1 2 4\ng right\nf 2 3 4".into(), "tent*"),
        ("usemtl a\nf 1 2 4\nusemtl b\nf 5 6 7".into(), "mesh*"),
    ] {
        let document = original(&statements).document;
        assert_eq!(outline(&document, document.roots()), nodes);
    }
    let parts = original("g left\nf 1 2 4\ng right\nf 2 3 4").model.parts;
    assert_eq!(
        Vec::from_iter(parts.iter().map(|part| &*part.name)),
        ["left", "right"]
    );
}

#[test]
fn lines_are_named_as_lost_and_textures_are_kept_even_if_not_decoded() {
    assert_eq!(
        original("f 1 2 3\nl 1 4").dropped,
        ["points, lines and curves"]
    );

    let folder = folder();
    let path = folder.path().join("a.obj");
    std::fs::write(&path, format!("mtllib a.mtl\n{VERTICES}usemtl m\n{SOLID}")).unwrap();
    std::fs::write(path.with_extension("mtl"), "newmtl m\nmap_Kd red.png").unwrap();
    let imported = ReadOptions::new()
        .decode_textures(false)
        .read_document(&path);
    assert!(imported.unwrap().model.document.image_bytes(0).is_some());
}
