"""Pods and events as the operators and the kubelet write them, and logs to go with them."""

GPUS = "nvidia.com/gpu"
INDEX = "batch.kubernetes.io/job-completion-index"


def at(minute, second=0):
    return f"2025-03-01T10:{minute:02}:{second:02}Z"


def ended(reason, code, start=0, end=20, second=0):
    times = {"startedAt": at(start), "finishedAt": at(end, second)}
    return {"terminated": {"reason": reason, "exitCode": code, **times}}


def running(start=0):
    return {"running": {"startedAt": at(start)}}


def pod(namespace, name, node, labels, state, *, env=(), gpus=1, container="trainer", last=None, **spec):
    limits = {"memory": "64Gi", **({GPUS: str(gpus)} if gpus else {})}
    main = {"name": container, "image": "lm:7", "env": list(env), "resources": {"limits": limits}, **spec}
    status = {"name": container, "image": "lm:7", "imageID": "", "ready": False, "state": state}
    status |= {"restartCount": int(bool(last)), "lastState": last or {}}
    code = state.get("terminated", {}).get("exitCode")
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "namespace": namespace, "labels": labels},
        "spec": {"nodeName": node, "restartPolicy": "OnFailure" if last else "Never", "containers": [main]},
        "status": {
            "phase": "Running" if code is None else "Failed" if code else "Succeeded",
            "containerStatuses": [status],
        },
    }


def variables(**values):
    return [{"name": name, "value": str(value)} for name, value in values.items()]


def from_index(name):
    return {"name": name, "valueFrom": {"fieldRef": {"fieldPath": f"metadata.labels['{INDEX}']"}}}


def event(namespace, kind, name, reason, message, time, host=None):
    return {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"generateName": f"{name}.", "namespace": namespace},
        "involvedObject": {"kind": kind, "name": name, "namespace": namespace},
        "type": "Warning",
        "reason": reason,
        "message": message,
        "firstTimestamp": time,
        "lastTimestamp": time,
        "source": {"component": "kubelet", "host": host} if host else {},
    }


def steps(start=0):
    return [(at(start + step), f"step {step * 100} loss 2.{90 - step}") for step in range(1, 20 - start)]


def lost_peer(rank):
    lines = [
        "Traceback (most recent call last):",
        '  File "/srv/lm/train.py", line 88, in <module>',
        "    loss.backward()",
        "RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.1.0.9]:4410",
    ]
    return [(at(20, 4), f"[rank{rank}]: {line}") for line in lines]
