"""A real etcd and kube-apiserver on 127.0.0.1, with a stand-in for the kubelet that serves logs.

No controller or scheduler runs, so an object stays just as the test wrote it.
"""

import ctypes
import json
import os
import re
import secrets
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

PATIENCE_SECONDS = 300
PR_SET_PDEATHSIG = 1
RBAC = "rbac.authorization.k8s.io"
ROLES = {
    "reader": [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list"]}],
    "pods-only": [
        {"apiGroups": [""], "resources": ["pods"], "verbs": ["get", "list"]},
        {"apiGroups": [""], "resources": ["pods/log"], "verbs": ["get"]},
    ],
}
CUSTOM_KINDS = {
    "JobSet": ("jobset.x-k8s.io", "v1alpha2"),
    "PyTorchJob": ("kubeflow.org", "v1"),
    "TrainJob": ("trainer.kubeflow.org", "v1alpha1"),
    "RayJob": ("ray.io", "v1"),
    "RayCluster": ("ray.io", "v1"),
}
CERTIFICATE = """req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1"""
ETCD = """--data-dir=etcd --listen-client-urls={etcd} --advertise-client-urls={etcd}
    --listen-peer-urls={peer} --initial-advertise-peer-urls={peer} --initial-cluster=default={peer}"""
# The endpoint reconciler refuses a loopback address. The two plugins want objects that nobody makes here.
API_SERVER = """--etcd-servers={etcd} --bind-address=127.0.0.1 --secure-port={port}
    --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-cluster-ip-range=127.1.0.0/24
    --tls-cert-file=cert.pem --tls-private-key-file=key.pem --token-auth-file=tokens.csv
    --service-account-issuer=https://127.0.0.1:{port} --service-account-key-file=cert.pem
    --service-account-signing-key-file=key.pem --authorization-mode=RBAC
    --disable-admission-plugins=ServiceAccount,Priority --kubelet-preferred-address-types=InternalIP
    --audit-policy-file=audit.json --audit-log-path=audit.log --audit-log-mode=blocking"""
PULL_FAILURES = {
    "ErrImagePull": "image can't be pulled",
    "ImagePullBackOff": "trying and failing to pull image",
}


def programs():
    return Path(os.environ["CULPRIT"]).absolute().parent / "kubernetes/bin"


def available():
    return all((programs() / name).exists() for name in ["etcd", "kube-apiserver", "kubectl"])


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def free_ports(count):
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def manifest(version, kind, name, **fields):
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **fields}


def with_nanoseconds(stamp):
    return re.sub(r"(T[\d:]{8})\.?(\d*)", lambda match: f"{match[1]}.{match[2]:0<9}", stamp)


class Kubelet(BaseHTTPRequestHandler):
    """The error texts are those of validateContainerLogStatus in pkg/kubelet/kubelet_pods.go."""

    def do_GET(self):
        url = urlsplit(self.path)
        code, body = self.answer(*url.path.split("/")[2:], dict(parse_qsl(url.query)))
        self.send_response(code)
        self.send_header("Content-Type", "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def answer(self, namespace, pod, container, query):
        previous = query.get("previous") == "true"
        lines = self.server.cluster.logs.get((namespace, pod, container, previous))
        if lines is None:
            return self.answer_without_log(namespace, pod, container, query)
        lines = lines[max(0, len(lines) - int(query.get("tailLines", len(lines)))) :]
        if query.get("timestamps") == "true":
            lines = [(at, f"{with_nanoseconds(at)} {text}") for at, text in lines]
        body = "".join(f"{text}\n" for _, text in lines).encode()
        return 200, body[: int(query.get("limitBytes", len(body)))]

    def answer_without_log(self, namespace, pod, container, query):
        name = f'container "{container}" in pod "{pod}"'
        if query.get("previous") == "true":
            return 400, f"previous terminated {name} not found".encode()
        status = self.server.cluster.call("GET", f"/api/v1/namespaces/{namespace}/pods/{pod}")["status"]
        statuses = status.get("initContainerStatuses", []) + status.get("containerStatuses", [])
        found = next((each for each in statuses if each["name"] == container), {"state": {}})
        if "waiting" not in found["state"]:
            state = "terminated" if "terminated" in found["state"] else "not available"
            return 400, f"{name} is {state}".encode()
        # Between restarts, the last run's log is also the current one.
        if "terminated" in found["lastState"]:
            return self.answer(namespace, pod, container, query | {"previous": "true"})
        reason = found["state"]["waiting"].get("reason", "")
        return 400, f"{name} is waiting to start: {PULL_FAILURES.get(reason, reason)}".encode()

    def log_message(self, *_):
        pass


class Cluster:
    """Make it in the main thread: the kernel ends the daemons together with the thread that started them."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="culprit-kubernetes-"))
        self.tokens = {user: secrets.token_hex() for user in ["admin", *ROLES]}
        self.daemons, self.logs, self.kubelet = [], {}, None
        try:
            self.start_servers()
            self.install_roles_and_kinds()
        except BaseException:
            self.close()
            raise

    def close(self):
        for _, daemon in reversed(self.daemons):
            daemon.kill()
            daemon.wait()
        if self.kubelet:
            self.kubelet.shutdown()
            self.kubelet.server_close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start_daemon(self, name, arguments):
        die_with_parent = partial(ctypes.CDLL(None).prctl, PR_SET_PDEATHSIG, signal.SIGKILL)
        # The environment is empty, so that no proxy or ETCD_ variable leads away from this machine.
        options = {"cwd": self.folder, "env": {}, "preexec_fn": die_with_parent}
        with (self.folder / f"{name}.log").open("w") as log:
            daemon = subprocess.Popen([programs() / name, *arguments], stdout=log, stderr=log, **options)
        self.daemons.append((name, daemon))

    def wait_for(self, what, check):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            for name, daemon in self.daemons:
                if daemon.poll() is not None:
                    log = (self.folder / f"{name}.log").read_text()
                    raise ChildProcessError(f"{name} ended: {log[-1000:]}")
            with suppress(AssertionError, OSError):
                if check():
                    return
            time.sleep(0.2)
        raise TimeoutError(f"waited {PATIENCE_SECONDS} s for {what}")

    def start_servers(self):
        run("openssl", *CERTIFICATE.split(), cwd=self.folder)
        self.trust = ssl.create_default_context(cafile=self.folder / "cert.pem")
        rows = [f"{self.tokens[user]},{user},{user}\n" for user in ROLES]
        rows.append(f"{self.tokens['admin']},admin,admin,system:masters\n")
        (self.folder / "tokens.csv").write_text("".join(rows))
        rule = {"level": "Metadata", "users": list(self.tokens)}
        policy = manifest("audit.k8s.io/v1", "Policy", "tests", rules=[rule])
        (self.folder / "audit.json").write_text(json.dumps(policy))

        etcd, peer, self.port = free_ports(3)
        places = {"etcd": f"http://127.0.0.1:{etcd}", "peer": f"http://127.0.0.1:{peer}", "port": self.port}
        self.start_daemon("etcd", ETCD.format(**places).split())
        self.wait_for("etcd", lambda: socket.create_connection(("127.0.0.1", etcd)).close() is None)
        self.start_daemon("kube-apiserver", API_SERVER.format(**places).split())
        self.wait_for("the API server", lambda: self.call("GET", "/readyz") == "ok")

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.folder / "cert.pem", self.folder / "key.pem")
        server = ThreadingHTTPServer(("127.0.0.1", 0), Kubelet)
        server.socket, server.cluster = context.wrap_socket(server.socket, server_side=True), self
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.kubelet = server

    def install_roles_and_kinds(self):
        for user, rules in ROLES.items():
            self.create(manifest(f"{RBAC}/v1", "ClusterRole", user, rules=rules))
            role, subject = {"kind": "ClusterRole", "name": user}, {"kind": "User", "name": user}
            self.create(manifest(f"{RBAC}/v1", "ClusterRoleBinding", user, roleRef=role, subjects=[subject]))
        schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
        served = {"served": True, "storage": True, "schema": schema, "subresources": {"status": {}}}
        for kind, (group, version) in CUSTOM_KINDS.items():
            names, versions = {"kind": kind, "plural": f"{kind.lower()}s"}, [{"name": version, **served}]
            spec = {"group": group, "names": names, "scope": "Namespaced", "versions": versions}
            name = f"{names['plural']}.{group}"
            self.create(manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", name, spec=spec))
        self.wait_for("the kinds", lambda: set(CUSTOM_KINDS) <= set(self.kubectl("api-resources").split()))

    def call(self, method, path, body=None, tolerate=None):
        content = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self.tokens['admin']}", "Content-Type": content}
        server = HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS, context=self.trust)
        with closing(server):
            server.request(method, path, body and json.dumps(body), headers)
            response = server.getresponse()
            text = response.read().decode()
        if response.status >= 300 and response.status != tolerate:
            raise AssertionError(f"{method} {path} gave {response.status}: {text}")
        return json.loads(text) if text.startswith("{") else text

    def create(self, obj):
        """Returns the stored object. A pod without spec.nodeName stays unscheduled, and so has no log."""
        version, kind, status = obj["apiVersion"], obj["kind"], obj.get("status")
        path = "/api/v1" if version == "v1" else f"/apis/{version}"
        resources = self.call("GET", path)["resources"]
        resource = next(each for each in resources if each["kind"] == kind and "/" not in each["name"])
        if resource["namespaced"]:
            namespace = obj["metadata"].get("namespace", "default")
            self.call("POST", "/api/v1/namespaces", manifest("v1", "Namespace", namespace), tolerate=409)
            path += f"/namespaces/{namespace}"
        path += f"/{resource['name']}"
        # This replaces any address that a test gives a Node, as the API server would connect to it.
        at_kubelet = {
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": self.kubelet.server_port}},
        }
        if kind == "Node":
            status = (status or {}) | at_kubelet
        if kind == "Pod" and (node := obj["spec"].get("nodeName")):
            self.call("POST", "/api/v1/nodes", manifest("v1", "Node", node, status=at_kubelet), tolerate=409)
        stored = self.call("POST", path, {key: value for key, value in obj.items() if key != "status"})
        if status:
            return self.call("PATCH", f"{path}/{stored['metadata']['name']}/status", {"status": status})
        return stored

    def add_log(self, namespace, pod, container, lines, previous=False):
        self.logs.setdefault((namespace, pod, container, previous), []).extend(lines)

    def environment(self, user):
        home = self.folder / user
        home.mkdir(exist_ok=True)
        url = f"https://127.0.0.1:{self.port}"
        server = {"server": url, "certificate-authority": f"{self.folder}/cert.pem"}
        configuration = {
            "clusters": [{"name": "lab", "cluster": server}],
            "users": [{"name": user, "user": {"token": self.tokens[user]}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": user}}],
            "current-context": "lab",
        }
        (home / "config").write_text(json.dumps({"apiVersion": "v1", "kind": "Config"} | configuration))
        return {"PATH": f"{programs()}:{os.defpath}", "KUBECONFIG": str(home / "config"), "HOME": str(home)}

    def kubectl(self, *args, input=None):
        return run("kubectl", *args, input=input, env=self.environment("admin"))

    def requests(self, user):
        """Refused requests count too. Discovery names no resource and is left out."""
        # RequestReceived is logged before the answer is sent; a later stage may still be half written.
        events = map(json.loads, (self.folder / "audit.log").read_text().split("\n")[:-1])
        return [
            (event["verb"], event["objectRef"].get("resource", ""), event["objectRef"].get("subresource", ""))
            for event in events
            if event["stage"] == "RequestReceived"
            and event["user"]["username"] == user
            and "objectRef" in event
        ]
