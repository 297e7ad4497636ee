"""Runs xatlas or CoACD on the mesh that arrives on standard input.

A mesh is two little-endian 32-bit counts, of vertices and faces, then its 64-bit positions and its
32-bit indices. The answer, in the file named last, is the CPU seconds and the width and height of
the atlas as 64-bit numbers, then meshes: the hulls, or the faces with texels for positions.
"""

import struct
import sys
import time
from pathlib import Path

import coacd
import numpy as np
import xatlas
from numpy.typing import NDArray

Mesh = tuple[NDArray[np.float64], NDArray[np.uint32]]
Answer = tuple[tuple[int, int], list[Mesh]]


def read_mesh() -> Mesh:
    read = sys.stdin.buffer.read
    vertices, faces = struct.unpack("<2I", read(8))
    positions = np.frombuffer(read(24 * vertices), "<f8").reshape(-1, 3)
    indices = np.frombuffer(read(12 * faces), "<u4").reshape(-1, 3)
    return positions.copy(), indices.copy()


def unwrap(mesh: Mesh, size: int, padding: int) -> Answer:
    atlas = xatlas.Atlas()
    atlas.add_mesh(mesh[0].astype(np.float32), mesh[1])
    options = xatlas.PackOptions()
    options.resolution, options.padding = size, padding
    atlas.generate(pack_options=options)
    _, indices, uvs = atlas[0]
    page = (atlas.width, atlas.height)
    return page, [(np.pad(uvs * page, ((0, 0), (0, 1))), indices)]


def decompose(mesh: Mesh, hulls: int) -> Answer:
    coacd.set_log_level("error")
    return (0, 0), coacd.run_coacd(coacd.Mesh(*mesh), max_convex_hull=hulls)


def main() -> None:
    peer, *words, path = sys.argv[1:]
    mesh, numbers = read_mesh(), [int(word) for word in words]
    start = time.process_time()
    if peer == "xatlas":
        page, meshes = unwrap(mesh, *numbers)
    else:
        page, meshes = decompose(mesh, *numbers)
    answer = struct.pack("<3d", time.process_time() - start, *page)
    for positions, indices in meshes:
        answer += struct.pack("<2I", len(positions), len(indices))
        answer += positions.astype("<f8").tobytes() + indices.astype("<u4").tobytes()
    Path(path).write_bytes(answer)


if __name__ == "__main__":
    main()
