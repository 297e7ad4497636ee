//! A test that the field's words find their page in the manual, and their item in the API.

use std::path::Path;

/// A word, its page under `docs`, and the crate and the start of the item that has it as an alias.
const WORDS: [[&str; 4]; 9] = [
    ["AABB", "mesh.md", "mesh", "pub struct Bounds"],
    ["AO", "bake.md", "bake", "pub occlusion_rays"],
    ["BVH", "mesh.md", "mesh", "pub struct Bvh"],
    ["CSG", "meshgen.md", "meshgen", "pub struct Solid"],
    ["decimate", "bake.md", "bake", "pub fn simplify"],
    ["LOD", "bake.md", "bake", "pub fn levels_of_detail"],
    ["navmesh", "scenes.md", "explore", "pub struct Level"],
    ["SAH", "render.md", "render", "pub fn render"],
    ["SDF", "meshgen.md", "meshgen", "pub fn contour"],
];

/// The text of every file under `path`.
fn text_under(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries
            .map(|entry| text_under(&entry.unwrap().path()))
            .collect(),
        Err(_)
            if path
                .extension()
                .is_some_and(|end| end == "rs" || end == "md") =>
        {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn each_word_finds_its_page_and_its_item() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    for [word, page, name, item] in WORDS {
        let text = text_under(&workspace.join("docs").join(page));
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        assert!(
            words.any(|found| found == word),
            "docs/{page} never says {word}"
        );

        let source = text_under(&workspace.join("crates").join(name).join("src"));
        let has_alias = source.split("#[doc(alias").skip(1).any(|rest| {
            let (aliases, after) = rest.split_once(']').unwrap();
            let mut lines = after.trim_start().lines().map(str::trim_start);
            let next = lines.find(|line| !line.starts_with("#["));
            aliases.contains(&format!("{word:?}"))
                && next.is_some_and(|line| line.starts_with(item))
        });
        assert!(has_alias, "`{item}` in {name} lacks the alias {word}");
    }
}
