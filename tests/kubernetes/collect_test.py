"""`culprit k8s` and kubectl's own output, against a real API server."""

import json
import os
import signal
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

from cluster import Cluster, available, free_ports, manifest
from objects import INDEX, at, ended, event, from_index, lost_peer, pod, running, steps, variables

CULPRIT = str(Path(os.environ["CULPRIT"]).resolve())
TOKEN = "made-up-for-this-test-41d8"
KILLED = ended("OOMKilled", 137)
VICTIM = ended("Error", 1, second=9)
JOBSET = "jobset.sigs.k8s.io/jobset-name"


def setUpModule():
    global cluster
    cluster = Cluster()
    unittest.addModuleCleanup(cluster.close)


class OnACluster(unittest.TestCase):
    def setUp(self):
        self.space = f"zq-{self.id().rsplit('.test_', 1)[1].replace('_', '-')}"[:60].strip("-")
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def culprit(self, *arguments, user="reader", **options):
        environment = cluster.environment(user) | {"TMPDIR": str(self.folder)} | options.pop("env", {})
        command = [CULPRIT, *arguments]
        return subprocess.run(command, env=environment, cwd=self.folder, capture_output=True, text=True)

    def verdict(self, *arguments, **options):
        ran = self.culprit(*arguments, "--json", **options)
        self.assertEqual(ran.returncode, 0, ran.stderr)
        return json.loads(ran.stdout)

    def collect(self, *arguments, **options):
        return self.verdict("k8s", "-n", self.space, *arguments, **options)

    def assert_killed(self, verdict, ranks, node):
        found = {name: verdict[name] for name in ["cause", "confidence", "ranks", "hosts"]}
        self.assertEqual(
            found, {"cause": "memory.host-oom", "confidence": "high", "ranks": ranks, "hosts": [node]}
        )

    def add_object(self, version, kind, name, status, **fields):
        made = manifest(version, kind, name, status=status, **fields)
        made["metadata"]["namespace"] = self.space
        cluster.create(made)

    def add_pods(self, describe, per_pod=1, container="trainer"):
        """Three pods on elm-0 to elm-2. The last is killed, and the others lose it."""
        for index in range(3):
            name, labels, options = describe(index)
            state = KILLED if index == 2 else VICTIM
            options |= {"gpus": per_pod, "container": container}
            cluster.create(pod(self.space, name, f"elm-{index}", labels, state, **options))
            last_words = [] if index == 2 else lost_peer(index * per_pod)
            cluster.add_log(self.space, name, container, steps() + last_words)

    def add_pytorchjob(self, **options):
        def describe(index):
            name = f"lm-worker-{index - 1}" if index else "lm-master-0"
            env = variables(RANK=index, WORLD_SIZE=3, NCCL_IB_DISABLE=1, DB_PASSWORD=TOKEN)
            secret = {"name": "HF_TOKEN", "valueFrom": {"secretKeyRef": {"name": "hub", "key": "token"}}}
            return name, {"training.kubeflow.org/job-name": "lm"}, {"env": [*env, secret], **options}

        self.add_pods(describe, container="pytorch")
        failed = {
            "type": "Failed",
            "status": "True",
            "reason": "PyTorchJobFailed",
            "lastTransitionTime": at(21),
        }
        failed["message"] = "PyTorchJob lm is failed because 1 Worker replica(s) failed."
        self.add_object(
            "kubeflow.org/v1", "PyTorchJob", "lm", {"conditions": [failed]}, spec={"login": TOKEN}
        )


class Kinds(OnACluster):
    def test_pytorchjob(self):
        self.add_pytorchjob()
        verdict = self.collect("pytorchjob/lm")
        self.assert_killed(verdict, [2], "elm-2")
        self.assertIn("in pod lm-worker-1", verdict["summary"])
        self.assertEqual(verdict["job"]["settings"], {"NCCL_IB_DISABLE": "1"})
        self.assertEqual((verdict["job"]["world_size"], verdict["progress"]["step"]), (3, 1900))
        self.assertEqual(verdict["gaps"], [])
        self.assertEqual(list(self.folder.iterdir()), [], "nothing is left behind")

    def test_indexed_job(self):
        command = [
            "sh",
            "-c",
            "torchrun --nnodes 3 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX train.py",
        ]
        options = {"command": command, "env": [from_index("JOB_COMPLETION_INDEX")]}
        self.add_pods(lambda index: (f"lm-{index}-b7k2x", {"job-name": "lm", INDEX: str(index)}, options), 4)
        template = {"spec": {"restartPolicy": "Never", "containers": [{"name": "trainer", "image": "lm:7"}]}}
        conditions = [{"type": kind, "status": "True"} for kind in ["FailureTarget", "Failed"]]
        status = {"startTime": at(0), "conditions": conditions}
        self.add_object("batch/v1", "Job", "lm", status, spec={"template": template})
        for name in "job/lm", "Job.batch/lm", "jobs/lm":
            self.assert_killed(self.collect(name), [8, 9, 10, 11], "elm-2")

    def test_jobset(self):
        def describe(index):
            labels = {JOBSET: "lm", "job-name": "lm-workers-0", INDEX: str(index)}
            return f"lm-workers-0-{index}-b7k2x", labels, {"env": [from_index("RANK")]}

        self.add_pods(describe)
        self.add_object("jobset.x-k8s.io/v1alpha2", "JobSet", "lm", {"restarts": 0})
        self.assert_killed(self.collect("jobset/lm"), [2], "elm-2")

    def test_trainjob(self):
        env = [from_index("PET_NODE_RANK"), *variables(PET_NNODES=3, PET_NPROC_PER_NODE="auto")]
        options = {"env": env, "command": ["torchrun", "train.py"]}
        self.add_pods(
            lambda index: (f"lm-node-0-{index}-b7k2x", {JOBSET: "lm", INDEX: str(index)}, options), 2, "node"
        )
        labels = {JOBSET: "lm", INDEX: "0", "jobset.sigs.k8s.io/replicatedjob-name": "model-initializer"}
        done = ended("Completed", 0, end=0)
        cluster.create(pod(self.space, "lm-model-initializer-0-0-c4d9z", "elm-7", labels, done, gpus=0))
        cluster.add_log(
            self.space, "lm-model-initializer-0-0-c4d9z", "trainer", [(at(0), "Model has been downloaded")]
        )
        self.add_object("trainer.kubeflow.org/v1alpha1", "TrainJob", "lm", {"jobsStatus": []})
        verdict = self.collect("trainjob/lm")
        self.assert_killed(verdict, [4, 5], "elm-2")
        self.assertEqual(verdict["job"]["world_size"], 6)

    def test_rayjob(self):
        log = []
        for rank, state in enumerate([running(), KILLED]):
            labels = {"ray.io/cluster": "lm-x7k2p", "ray.io/node-type": "worker"}
            worker = pod(self.space, f"lm-x7k2p-gpu-worker-{rank}b9zq", f"elm-{rank}", labels, state)
            worker["status"]["podIP"] = f"10.1.0.{rank + 8}"
            cluster.create(worker)
            cluster.add_log(
                self.space, worker["metadata"]["name"], "trainer", [(at(0), "Ray runtime started.")]
            )
            log += [
                (at(1), f"(RayTrainWorker pid=41{rank}, ip=10.1.0.{rank + 8}) [rank{rank}]: step 1 loss 2.9")
            ]
        log += [(time, f"(RayTrainWorker pid=410, ip=10.1.0.8) {line}") for time, line in lost_peer(0)]
        submitter = {"gpus": 0, "container": "ray-job-submitter"}
        cluster.create(pod(self.space, "lm-c4d9z", "elm-7", {"job-name": "lm"}, VICTIM, **submitter))
        cluster.add_log(self.space, "lm-c4d9z", "ray-job-submitter", log)
        status = {
            "rayClusterName": "lm-x7k2p",
            "jobStatus": "FAILED",
            "reason": "AppFailed",
            "endTime": at(21),
        }
        self.add_object("ray.io/v1", "RayJob", "lm", status)
        self.assert_killed(self.collect("rayjob/lm"), [1], "elm-1")

    def test_selector_and_single_pod(self):
        self.add_pytorchjob()
        self.assert_killed(self.collect("-l", "training.kubeflow.org/job-name in (lm)"), [2], "elm-2")
        self.assert_killed(self.collect("pod/lm-worker-1"), [2], "elm-2")


class Evidence(OnACluster):
    def test_kubectls_own_json_and_yaml(self):
        self.add_pytorchjob()
        for form in "json", "yaml":
            text = cluster.kubectl("get", "pods,events", "-n", self.space, "-o", form)
            (self.folder / f"pods.{form}").write_text(text)
            self.assert_killed(self.verdict(f"pods.{form}"), [2], "elm-2")
            for pasted in text.replace(": ", ":\xa0").encode(), text.replace("\n", "\r\n").encode("utf-16"):
                (self.folder / "pasted.txt").write_bytes(pasted)
                self.assert_killed(self.verdict("pasted.txt"), [2], "elm-2")
        logs = ["logs", "-n", self.space, "-l", "training.kubeflow.org/job-name", "--tail=-1"]
        (self.folder / "all.log").write_text(cluster.kubectl(*logs, "--prefix", "--timestamps"))
        verdict = self.verdict("pods.yaml", "all.log")
        self.assert_killed(verdict, [2], "elm-2")
        self.assertIn([0, 1], [each["ranks"] for each in verdict["consequences"]])

    def test_a_batch_gives_each_job_its_own_pods(self):
        (self.folder / "jobs").mkdir()
        for job, state, last_words in ("lm", KILLED, []), ("vit", VICTIM, lost_peer(0)):
            cluster.create(pod(self.space, f"{job}-b7k2x", "elm-0", {"job-name": job}, state))
            log = "".join(f"{time} {line}\n" for time, line in steps() + last_words)
            (self.folder / f"jobs/{job}").mkdir()
            (self.folder / f"jobs/{job}/{job}-b7k2x.log").write_text(log.replace("step", f"{job} step"))
        (self.folder / "jobs/pods.json").write_text(
            cluster.kubectl("get", "pods", "-n", self.space, "-o", "json")
        )
        self.assertEqual(self.culprit("batch", "jobs", "--db", "jobs.db").returncode, 0)
        causes = {Path(job["path"]).name: job["cause"] for job in self.verdict("jobs", "--db", "jobs.db")}
        self.assertEqual(causes, {"lm": "memory.host-oom", "vit": "collective.peer-lost"})

    def test_previous_logs_tell_of_the_run_before_a_restart(self):
        error = [
            "Traceback (most recent call last):",
            '  File "train.py", line 9, in <module>',
            "KeyError: 'ids'",
        ]
        for rank in 0, 1:
            name, env = f"lm-{rank}", variables(RANK=rank)
            last = ended("Error", 1, second=9 - rank * 8)
            cluster.create(
                pod(self.space, name, f"elm-{rank}", {"job-name": "lm"}, running(21), env=env, last=last)
            )
            last_words = [(at(20), line) for line in error] if rank else lost_peer(0)
            cluster.add_log(self.space, name, "trainer", steps() + last_words, previous=True)
            cluster.add_log(self.space, name, "trainer", [(at(21), "loading the tokenizer")])
        verdict = self.collect("job/lm")
        self.assertEqual(
            (verdict["cause"], verdict["ranks"], verdict["hosts"]), ("program.exception", [1], ["elm-1"])
        )
        self.assertEqual(verdict["evidence"][0]["file"], "lm-1/trainer.previous.log")
        self.assertEqual([each["diagnosed"] for each in verdict["attempts"]], [True, False])

    def test_events_tell_of_pods_that_were_deleted(self):
        message = "Error pod lm-worker-0 container pytorch exitCode: 137 terminated message: "
        cluster.create(event(self.space, "PyTorchJob", "lm", "OOMKilled", message, at(20)))
        cluster.create(
            event(self.space, "Pod", "lm-worker-0", "Pulled", "Image present", at(0), host="elm-1")
        )
        cluster.create(
            event(self.space, "Pod", "web-0", "Evicted", "The node was low on resource: memory.", at(30))
        )
        self.assert_killed(self.collect("pytorchjob/lm", "-o", "kept"), [], "elm-1")
        self.assertNotIn("web-0", (self.folder / "kept/culprit-kubernetes.json").read_text())

    def test_kept_folder_reads_the_same_alone_in_a_batch_and_in_a_bundle(self):
        self.add_pytorchjob()
        verdict = self.collect("pytorchjob/lm", "-o", "jobs/first")
        self.assertEqual(self.verdict("jobs/first"), verdict)
        self.collect("pytorchjob/lm", "-o", "jobs/second")
        self.assertEqual(self.culprit("batch", "jobs", "--db", "jobs.db").returncode, 0)
        jobs = self.verdict("jobs", "--db", "jobs.db")
        self.assertEqual([(job["cause"], job["hosts"]) for job in jobs][:1], [("memory.host-oom", ["elm-2"])])
        self.assertLessEqual(len(jobs), 2)

        self.assertEqual(self.culprit("bundle", "jobs/first", "-o", "job.tar.gz").returncode, 0)
        self.assert_killed(self.verdict("job.tar.gz"), [2], "host0003")
        with tarfile.open(self.folder / "job.tar.gz") as bundle:
            shared = b"".join(bundle.extractfile(member).read() for member in bundle if member.isfile())
        for name in b"elm-", b"lm-worker", b"lm-master", self.space.encode():
            self.assertNotIn(name, shared)


class Care(OnACluster):
    def test_only_reads_and_keeps_no_secret(self):
        probe = {"httpGet": {"port": 80, "httpHeaders": [{"name": "Authorization", "value": TOKEN}]}}
        self.add_pytorchjob(args=["train.py", f"--login={TOKEN}", f"--nnodes={TOKEN}"], livenessProbe=probe)
        cluster.kubectl("annotate", "pods", "--all", "-n", self.space, f"note={TOKEN}")
        cluster.add_log(self.space, "lm-master-0", "pytorch", [(at(20, 5), f"refused {TOKEN}")])
        before = len(cluster.requests("reader"))
        self.collect("pytorchjob/lm", "-o", "kept")
        asked = set(cluster.requests("reader")[before:])
        wanted = {("list", "pods", ""), ("get", "pytorchjobs", ""), ("list", "events", "")}
        self.assertEqual(asked, wanted | {("get", "pods", ""), ("get", "pods", "log")})
        kept = (self.folder / "kept/culprit-kubernetes.json").read_text()
        self.assertIn("NCCL_IB_DISABLE", kept)
        for text in TOKEN, "DB_PASSWORD", "HF_TOKEN", "secretKeyRef":
            self.assertNotIn(text, kept)
        self.assertIn("refused [removed]", (self.folder / "kept/lm-master-0/pytorch.log").read_text())
        for path in (self.folder / "kept").rglob("*"):
            self.assertEqual(path.stat().st_mode & 0o077, 0, path)

    def test_a_secret_of_several_lines_is_removed_between_the_stamps(self):
        lines = ["bWFkZSB1cCBmb3IgdGhpcyB0ZXN0LCBsaW5lIG9uZQ", "YW5kIHRoaXMgaXMgaXRzIHNlY29uZCBsaW5l"]
        env = variables(SIGNING_SECRET="\n".join(lines) + "\n")
        cluster.create(pod(self.space, "lm-0", "elm-0", {"job-name": "lm"}, KILLED, env=env))
        cluster.add_log(self.space, "lm-0", "trainer", [(at(0), line) for line in lines] + steps())
        self.collect("job/lm", "-o", "kept")
        kept = (self.folder / "kept/lm-0/trainer.log").read_text()
        self.assertEqual([line.split(" ", 1)[1] for line in kept.splitlines()[:2]], ["[removed]"] * 2)

    def test_a_long_log_keeps_its_end(self):
        env = variables(RANK=0, DB_PASSWORD=TOKEN)
        cluster.create(pod(self.space, "lm-0", "elm-0", {"job-name": "lm"}, VICTIM, env=env))
        filler = [(at(1), f"connected as {TOKEN} " + "to the store " * 300)] * 70_000
        error = ["Traceback (most recent call last):", '  File "t.py", line 9, in <module>', "KeyError: 'id'"]
        cluster.add_log(self.space, "lm-0", "trainer", filler + [(at(20), line) for line in error])
        verdict = self.collect("job/lm", "-o", "kept")
        self.assertEqual((verdict["cause"], verdict["gaps"]), ("program.exception", []))
        kept = (self.folder / "kept/lm-0/trainer.log").read_bytes()
        self.assertGreater(len(kept), 256 << 20)
        self.assertEqual(kept.count(b"connected as [removed] "), len(filler))

    def test_what_is_forbidden_or_lost_is_a_gap(self):
        self.add_pytorchjob()
        del cluster.logs[self.space, "lm-master-0", "pytorch", False]
        verdict = self.collect("pytorchjob/lm", user="pods-only")
        self.assert_killed(verdict, [2], "elm-2")
        gaps = " ".join(gap["why"] for gap in verdict["gaps"])
        for text in "events is forbidden", "pytorchjobs.kubeflow.org", "lm-master-0/pytorch.log":
            self.assertIn(text, gaps)

    def test_errors_name_their_cause(self):
        closed = self.folder / "closed"
        configuration = Path(cluster.environment("reader")["KUBECONFIG"]).read_text()
        closed.write_text(configuration.replace(str(cluster.port), str(free_ports(1)[0])))
        for arguments, env, said in [
            (["job/nope", "-n", "empty"], {}, "no such job, pod or event in the namespace empty"),
            (["secret/hub"], {}, "not a job's KIND/NAME"),
            (["job/--all"], {}, "not a job's KIND/NAME"),
            ([], {}, "no job"),
            (["job/lm", "--context", "nope"], {}, "nope"),
            (["job/lm"], {"PATH": "/nowhere"}, "kubectl is not installed"),
            (["job/lm"], {"KUBECONFIG": str(closed)}, "was refused"),
        ]:
            ran = self.culprit("k8s", *arguments, "-o", "kept", env=env)
            self.assertEqual((ran.returncode, ran.stdout), (2, ""), arguments)
            self.assertIn(said, ran.stderr)
            self.assertFalse((self.folder / "kept").exists())

    def test_ctrl_c_leaves_no_logs_behind(self):
        self.add_pytorchjob()
        environment = cluster.environment("reader")
        kubectl = self.folder / "bin/kubectl"
        kubectl.parent.mkdir()
        kubectl.write_text(
            f'#!/bin/sh\n[ "$1" = logs ] && kill -INT $PPID\nPATH={environment["PATH"]} exec kubectl "$@"\n'
        )
        kubectl.chmod(0o755)
        ran = self.culprit("k8s", "-n", self.space, "pytorchjob/lm", env={"PATH": str(kubectl.parent)})
        self.assertEqual(ran.returncode, -signal.SIGINT)
        self.assertEqual(list(self.folder.iterdir()), [kubectl.parent])


if __name__ == "__main__":
    if not available():
        print("skipped: scripts/install-kubernetes has not been run")
        sys.exit(77)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    unittest.main()
