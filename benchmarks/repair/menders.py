"""Mends one PLY file with one peer, and prints the CPU seconds from reading to writing."""

import re
import signal
import sys
import time
from pathlib import Path

# Seconds after which a peer is stopped.
PATIENCE = 300
# MeshLab closes holes of up to this many edges; its default of 30 would leave most open.
LARGEST_HOLE = 100_000


def run_meshfix(source: str, target: str) -> float:
    """MeshFix, keeping and joining all components; by default it keeps only the largest.

    NumPy reads and writes its arrays, in the one layout of PLY that the benchmark uses.
    """
    import numpy as np
    import pymeshfix

    face = np.dtype([("count", "u1"), ("corners", "<i4", 3)])
    start = time.process_time()
    header, body = Path(source).read_bytes().split(b"end_header\n", 1)
    count = int(header.split(b"element vertex ")[1].split()[0])
    points = np.frombuffer(body, "<f4", 3 * count).reshape(-1, 3).astype(np.float64)
    corners = np.frombuffer(body, face, offset=12 * count)["corners"].copy()
    points, corners = pymeshfix.clean_from_arrays(
        points, corners, joincomp=True, remove_smallest_components=False
    )
    faces = np.empty(len(corners), face)
    faces["count"], faces["corners"] = 3, corners
    for element, length in ((b"vertex", len(points)), (b"face", len(faces))):
        header = re.sub(rb"%b \d+" % element, b"%b %d" % (element, length), header)
    body = points.astype("<f4").tobytes() + faces.tobytes()
    Path(target).write_bytes(header + b"end_header\n" + body)
    return time.process_time() - start


def run_meshlab(source: str, target: str) -> float:
    """MeshLab's filters for cleaning and repair, in the order that each needs."""
    import pymeshlab

    start = time.process_time()
    meshes = pymeshlab.MeshSet()
    meshes.load_new_mesh(source)
    meshes.meshing_merge_close_vertices(threshold=pymeshlab.PercentageValue(0.001))
    meshes.meshing_remove_duplicate_faces()
    meshes.meshing_remove_null_faces()
    meshes.meshing_repair_non_manifold_edges()
    meshes.meshing_repair_non_manifold_vertices()
    meshes.meshing_remove_unreferenced_vertices()
    meshes.meshing_re_orient_faces_coherently()
    meshes.meshing_close_holes(maxholesize=LARGEST_HOLE, selfintersection=False)
    meshes.save_current_mesh(target, save_vertex_normal=False)
    return time.process_time() - start


if __name__ == "__main__":
    signal.alarm(PATIENCE)
    peer = {"meshfix": run_meshfix, "meshlab": run_meshlab}[sys.argv[1]]
    print(peer(sys.argv[2], sys.argv[3]))
