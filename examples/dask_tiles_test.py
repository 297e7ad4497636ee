"""Runs dask_tiles.py on two local workers, kills one midway, and compares with one plain run.

It needs `dask[distributed]`, and `seastack` on the PATH.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from dask.distributed import Client, LocalCluster

SHARDS = 6
REGION = ["--tile", "z3.7.5", "--level", "6"]
TERRAIN = ["terrain", "--size", "1536", "--cell-size", "4", "--tile-cells", "128"]


def contents(folder):
    paths = sorted(folder.rglob("*"))
    return {
        str(path.relative_to(folder)): path.is_file() and path.read_bytes()
        for path in paths
    }


def main(scratch):
    world, plain, spread = scratch / "world", scratch / "plain", scratch / "spread"
    subprocess.run(
        ["seastack", "-q", "world", "--preset", "island", "--out", world], check=True
    )
    subprocess.run(["seastack", "tiles", world, *REGION, "--out", plain], check=True)
    due = contents(plain)

    local = {"host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=0, **local) as cluster, Client(cluster) as client:
        address = cluster.scheduler_address
        start = [
            sys.executable,
            "-m",
            "distributed.cli.dask_worker",
            address,
            "--nthreads=1",
        ]
        start += ["--no-nanny", "--no-dashboard", "--host=127.0.0.1"]
        workers = [
            subprocess.Popen(start, stderr=subprocess.DEVNULL, start_new_session=True)
            for _ in range(2)
        ]
        try:
            client.wait_for_workers(2, timeout=120)
            script = Path(__file__).with_name("dask_tiles.py")
            job = subprocess.Popen(
                [
                    sys.executable,
                    script,
                    address,
                    str(SHARDS),
                    world,
                    *REGION,
                    "--out",
                    spread,
                ]
            )
            # Until the first tiles are there, and both workers have a shard in hand.
            while not (any(spread.glob("z*")) and all(client.processing().values())):
                assert job.poll() is None, (
                    "the job ended before a worker could be stopped"
                )
                time.sleep(0.01)
            os.killpg(workers[0].pid, signal.SIGKILL)
            print("Killed one worker, and the shard that it was writing.", flush=True)
            assert job.wait(timeout=300) == 0
            shards = [sys.executable, script, address, "4"]
            subprocess.run([*shards, *TERRAIN, "--out", scratch / "shards"], check=True)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert contents(spread) == due, "the cluster's files differ from those of one run"
    subprocess.run(["seastack", "-q", *TERRAIN, "--out", scratch / "whole"], check=True)
    assert contents(scratch / "shards") == contents(scratch / "whole")
    print(f"All {sum(map(bool, due.values()))} files are the same.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
