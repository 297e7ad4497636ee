"""Mends one PLY file with one peer, and prints the CPU seconds from reading to writing."""

import signal
import sys
import time

# Seconds after which a peer is stopped.
PATIENCE = 300
# MeshLab closes holes of up to this many edges; its default of 30 would leave most open.
LARGEST_HOLE = 100_000


def run_meshfix(source: str, target: str) -> float:
    """MeshFix, keeping and joining all components; by default it keeps only the largest."""
    import pymeshfix

    start = time.process_time()
    pymeshfix.clean_from_file(source, target, verbose=False, joincomp=True)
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
