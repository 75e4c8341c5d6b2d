"""`culprit replay --launcher srun` on a real Slurm."""

import json
import os
import unittest
from pathlib import Path

from tests.slurm import cluster
from tests.slurm.cluster import run

CULPRIT = Path(os.environ["CULPRIT"]).resolve()
SIMULATED = CULPRIT.parent / "tests/simulated_gpu/culprit"
DUPLICATE = "n1:7:7 [0] a.cc:7 NCCL WARN Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 1b0\n"


class UnderSrun(unittest.TestCase):
    def replay(self, program, log, *options):
        (lab.folder / "job.log").write_text(log)
        return json.loads(
            run(program, "replay", "job.log", "--json", "--launcher=srun", *options, cwd=lab.folder)
        )

    def script(self, name, command):
        (lab.folder / name).write_text(f"#!/bin/bash\n{command}\n")
        (lab.folder / name).chmod(0o755)
        return lab.folder / name

    @unittest.skipUnless(SIMULATED.exists(), "needs the CUDA runner")
    def test_tasks_that_each_see_one_gpu_still_show_a_duplicate(self):
        # As --gpus-per-task=1 does.
        machine = f"SIMULATED_GPUS=2 SIMULATED_FOLDER={lab.folder} CUDA_VISIBLE_DEVICES=$SLURM_LOCALID"
        result = self.replay(SIMULATED, DUPLICATE, "--wrap", self.script("bind", f'{machine} exec "$@"'))
        self.assertEqual(result["outcome"], "reproduced", result["summary"])
        self.assertEqual([arm["shared_gpu"] for arm in result["arms"]], [False, False])

    def test_a_limit_is_measured_inside_the_step(self):
        result = self.replay(CULPRIT, "open files   (-n) 7\nOSError: [Errno 24] Too many open files\n")
        self.assertEqual((result["outcome"], result["arms"][0]["hosts"]), ("not-reproduced", ["node01"]))
        self.assertNotIn("this shell", str(result["differences"]))


if __name__ == "__main__":
    cluster.enter_namespaces()
    with cluster.Cluster(["node01"]) as lab:
        unittest.main()
