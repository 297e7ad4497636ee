//! OBJ, STL and PLY.

use seastack_import::ReadOptions;
use seastack_import::glam::{DVec3, Vec2, Vec3};

use crate::{error, read, whole};

const OBJ: &str = "# a square\no square\nv 0 0 0\nv 2 0 0\nv 2 1.5e0 0\nv 0 1.5 0\nvn 0 0 1\n\
    f 1//1 2//1 \\\n-2//1 -1//1\n";
const STL: &str = "solid square\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\n\
    vertex 2 1.5e0 0\nendloop\nendfacet\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n\
    vertex 2 1.5 0\nvertex 0 1.5 0\nendloop\nendfacet\nendsolid square\n";
const PLY: &str = "ply\nformat ascii 1.0\ncomment a square\nelement vertex 4\nproperty float x\n\
    property float y\nproperty float z\nelement face 1\nproperty list uchar int vertex_indices\n\
    end_header\n0 0 0\n2 0 0\n2 1.5e0 0\n0 1.5 0\n4 0 1 2 3\n";

/// `text` as people and other systems save it.
pub fn spellings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\r\n").into(),
        text.replace(' ', "\t").into(),
        format!("\n \n{}", text.replace('\n', " \t\n\n  ")).into(),
        text.trim_end().into(),
        format!("{text}\u{1a}").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[test]
fn every_spelling_of_a_text_gives_the_same_mesh() {
    for text in [OBJ, STL, PLY] {
        let clean = whole(&read(text));
        assert_eq!((clean.triangles.len(), clean.area()), (2, 3.0));
        let others = [text.to_uppercase(), text.replace(' ', "\u{a0}")].map(String::into_bytes);
        for bytes in spellings(text).into_iter().chain(others) {
            assert_eq!(whole(&read(&bytes)), clean, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_decimal_comma_is_named_with_its_line() {
    for (text, line) in [(OBJ, "line 5"), (STL, "line 6"), (PLY, "line 13")] {
        let error = error(text.replace("1.5e0", "1,5"));
        assert!(
            error.starts_with(line) && error.contains("decimal comma"),
            "{error}"
        );
    }
}

#[test]
fn a_text_that_is_cut_short_is_refused() {
    assert!(error(&STL[..STL.len() - 40]).contains("cut short"));
    assert!(error(&PLY[..PLY.len() - 5]).contains("cut short"));
    assert!(error("").contains("empty"));
    assert!(error("Dear reader,\nv is a letter.").contains("not a glTF"));
    assert!(error("v 0 0 0\n\nf 1 2 3").starts_with("line 3"));
    assert!(error("v 0 0 0\nsurf 0 1 0 1 1").contains("free-form"));
}

#[test]
fn a_garbled_line_of_a_ply_header_is_not_passed_over() {
    let error = error(PLY.replace("property list", "propety list"));
    assert!(error.contains("\"face\" no properties"), "{error}");
    let flat = PLY.replace("property float z", "propety float z");
    let notes = ReadOptions::new()
        .read_bytes(flat.as_bytes())
        .unwrap()
        .notes;
    assert_eq!(
        notes,
        [r#"line 7: "propety float z" is not PLY, and is ignored"#]
    );
}

#[test]
fn a_material_that_its_library_lacks_is_noted() {
    let folder = tempfile::tempdir().unwrap();
    let [obj, mtl] = ["a.obj", "a.mtl"].map(|name| folder.path().join(name));
    std::fs::write(&obj, format!("mtllib a.mtl\nusemtl oak\n{OBJ}")).unwrap();
    for (library, count) in [("newmtl oak", 0), ("newmtl ash", 1), ("", 1)] {
        std::fs::write(&mtl, library).unwrap();
        let notes = ReadOptions::new().read(&obj).unwrap().notes;
        assert_eq!(
            notes.concat().matches("\"oak\" is in no library").count(),
            count
        );
    }
}

#[test]
fn obj_groups_and_materials_are_parts_of_one_instance() {
    let model = read(
        "v 0 0 0 1 0 0\nv 1 0 0 1\nv 0 1 0 # tip\nvt .25 .75\no Chair\ng seat\n\
         usemtl Material #25\nf 1/1 2/1 3/1#first\ng back\nf 3 2 1\ng seat\nf 1/1 3/1 2/1\nl 1 2",
    );
    let [seat, back] = &model.parts[..] else {
        panic!("{model:?}");
    };
    assert_eq!((seat.name.as_str(), seat.mesh.triangles.len()), ("seat", 2));
    assert_eq!(
        (back.tags.get("node"), back.instance),
        (Some("Chair"), seat.instance)
    );
    assert_eq!(model.material_of(back).unwrap().name, "Material #25");
    assert_eq!(seat.mesh.uvs[0], Vec2::new(0.25, 0.25));
    assert_eq!(seat.mesh.colors[..2], [[1.0, 0.0, 0.0, 1.0], [1.0; 4]]);
}

#[test]
fn a_text_stl_may_have_any_name_or_none_and_stand_on_one_line() {
    let names = ["", " vertex 1 2 3", " 月", " facet"].map(|name| STL.replace(" square", name));
    for text in names.into_iter().chain([STL.replace('\n', " ")]) {
        assert_eq!(whole(&read(&text)).area(), 3.0, "{text}");
    }
    assert_eq!(read(STL.repeat(2)).parts.len(), 2);
    assert_eq!(
        read(STL.replace("0 0 1", "-1.#IND00 nan 1")).triangle_count(),
        2
    );
}

fn binary_stl(header: &str, count: u32) -> Vec<u8> {
    let numbers = [
        0.0_f32, 0.0, 1.0, 0.0, 0.0, 0.0, 4.0, 0.0, 0.0, 0.0, 1.0, 0.0,
    ];
    let facet = numbers.map(f32::to_le_bytes);
    [
        format!("{header:80}").as_bytes(),
        &count.to_le_bytes(),
        facet.as_flattened(),
        &[0, 0],
    ]
    .concat()
}

#[test]
fn a_binary_stl_is_known_by_its_size_whatever_its_header_says() {
    for header in ["solid part", "ply", "{", "glTF", "v 1 2 3", ""] {
        assert_eq!(whole(&read(binary_stl(header, 1))).area(), 2.0, "{header}");
    }
    assert_eq!(
        read([binary_stl("solid", 1), vec![10]].concat()).triangle_count(),
        1
    );
    assert!(error(binary_stl("solid", 2)).contains("cut short"));
}

#[test]
fn binary_ply_data_may_start_with_a_line_feed() {
    let x = f32::from_le_bytes([0x0A, 0x00, 0x80, 0x3F]);
    let numbers = [x, 0.0, 0.0, 2.0, 0.0, 0.0, 2.0, 1.5, 0.0, 0.0, 1.5, 0.0];
    let (header, _) = PLY.split_once("0 0 0\n").unwrap();
    for (order, ending) in [
        ("little", "\n"),
        ("little", "\r\n"),
        ("little", "\r"),
        ("big", "\n"),
    ] {
        let stored = |bits: u32| {
            if order == "big" {
                bits.to_be_bytes()
            } else {
                bits.to_le_bytes()
            }
        };
        let header = header.replace("ascii", &format!("binary_{order}_endian"));
        let bytes = [
            header.replace('\n', ending).as_bytes(),
            numbers.map(f32::to_bits).map(stored).as_flattened(),
            &[4],
            [0, 1, 2, 3].map(stored).as_flattened(),
        ]
        .concat();
        let mesh = whole(&read(bytes));
        assert_eq!(
            (mesh.positions[0].x, mesh.triangles.len()),
            (f64::from(x), 2)
        );
    }
}

#[test]
fn ply_elements_come_in_any_order_with_any_extras() {
    let mesh = whole(&read(
        "ply\nformat ascii 1.0\nelement tristrips 1\nproperty list int int vertex_indices\n\
         element note 1\nproperty list uchar float values\nelement vertex 4\nproperty short z\n\
         property list uchar int links\nproperty double x\nproperty double y\nproperty char nx\n\
         property char ny\nproperty char nz\nend_header\n8 0 1 2 3 -1 0 1 2\n2 7 7\n\
         5 0 0 0 0 0 127\n5 1 9 1 0 0 0 127\n5 0 0 1 0 0 127\n5 0 1 1 0 0 127\n",
    ));
    assert_eq!(mesh.triangles, [[0, 1, 2], [2, 1, 3], [0, 1, 2]]);
    assert_eq!(
        (mesh.positions[1], mesh.normals[1]),
        (DVec3::new(1.0, 0.0, 5.0), Vec3::Z)
    );
}

#[cfg(feature = "fbx")]
#[test]
fn fbx_is_placed_by_its_nodes_and_given_in_metres() {
    let model = read(
        r#"; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
Objects:  {
    Geometry: 1, "Geometry::Tile", "Mesh" {
        Vertices: *12 {
            a: 0,0,0,200,0,0,200,100,0,0,100,0
        }
        PolygonVertexIndex: *4 {
            a: 0,1,2,-4
        }
    }
    Model: 2, "Model::Floor", "Mesh" {
        Properties70:  {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,0,50
        }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
}
"#,
    );
    let part = &model.parts[0];
    assert_eq!(
        (part.name.as_str(), part.tags.get("mesh")),
        ("Floor", Some("Tile"))
    );
    assert!(
        model
            .bounds()
            .max
            .abs_diff_eq(DVec3::new(2.0, 1.0, 0.5), 1e-9)
    );
    assert!(error(b"Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0\xff").contains("FBX"));
}
