//! The sizes past which a file is refused. Its bytes, and the counts in its header, are checked
//! before anything is allocated for them. Any other limit stops the reader when it is met.

/// Bytes in a model's file, and in all the buffers that it links or unpacks together.
pub const FILE_BYTES: u64 = 2 << 30;

/// Triangles in a model, each instance counted, unless
/// [`ReadOptions::max_triangles`](crate::ReadOptions::max_triangles) says otherwise. In FBX, also
/// the triangles that the file stores.
pub const TRIANGLES: u64 = 50_000_000;

/// Vertices for each triangle that is allowed. Each active morph target counts its vertices again.
pub const VERTICES_PER_TRIANGLE: u64 = 3;

/// Parts in a model, and nodes in its scene, each instance counted. Also the nodes and the
/// primitives that a glTF file lists.
pub const PARTS: u64 = 1_000_000;

/// Groups of an OBJ file: each pairing of object, group and material that has faces.
pub const OBJ_GROUPS: u64 = 250_000;

/// Positions and indices that the accessors of a glTF file count without storing them. These are
/// zeros, but for the few that a sparse accessor lists.
pub const UNSTORED_VALUES: u64 = 1_000_000;

/// Objects in the JSON of a glTF file.
pub const JSON_OBJECTS: u64 = 4_000_000;

/// Corners of one polygon.
pub const POLYGON_CORNERS: u64 = 1_000_000;

/// Corners of all the polygons that an FBX file stores, or as many as the triangles that are
/// allowed if those are more.
pub const FBX_CORNERS: u64 = 60_000_000;

/// Files that one model links to.
pub const LINKED_FILES: u64 = 20_000;

/// Pixels along one side of an image that is decoded.
pub const IMAGE_SIDE: u32 = 16_384;

/// Pixels in all the decoded textures of one model.
pub const TEXTURE_PIXELS: u64 = 1 << 30;

/// Characters of a name that are kept.
pub const NAME_CHARS: usize = 256;
