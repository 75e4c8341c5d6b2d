# The cause ids. They are public: none is ever renamed or reused.
#   action:   what a restart script should do when the verdict is sure
#   explains: causes that this one produces as side effects, and so beats wherever both appear
placement.duplicate-gpu:
  meaning: "two ranks of one communicator use the same GPU"
  action: fix
placement.invalid-device:
  meaning: "a rank asked for a GPU index that does not exist (more ranks than GPUs)"
  action: fix
placement.cross-device:
  meaning: "a kernel or operator was given memory of another device"
  action: fix
placement.no-gpu:
  meaning: "no GPU is visible, or it is held in exclusive mode"
  action: fix
network.unreachable-interface:
  meaning: "NCCL or Gloo chose an address its peers cannot reach (docker0, veth, link-local, loopback, firewall)"
  action: fix
network.no-interface:
  meaning: "no usable interface: `NCCL_SOCKET_IFNAME` or `GLOO_SOCKET_IFNAME` matches nothing, or the host name does not resolve"
  action: fix
network.transport-mismatch:
  meaning: "nodes chose different network transports (IB, IBext, Socket, Libfabric), or IB against RoCE"
  action: fix
network.ib-completion:
  meaning: "an InfiniBand or RoCE work request failed, or a port went down"
  action: retry
network.ib-setup:
  meaning: "a queue pair could not be connected (GID index, MTU, wrong HCA)"
  action: fix
network.memlock:
  meaning: "RDMA memory could not be registered (locked-memory limit, missing peer-memory module)"
  action: fix
network.plugin:
  meaning: "a network plugin (EFA, SHARP, TCPX) failed or is missing while required"
  action: fix
network.p2p:
  meaning: "GPU peer-to-peer inside a node is broken or unsupported (ACS, IOMMU, consumer cards, cuMem)"
  action: fix
network.nvls:
  meaning: "NVLink SHARP, MNNVL or the fabric manager is not working"
  action: investigate
rendezvous.port-in-use:
  meaning: "the store's port is taken"
  action: retry
rendezvous.unreachable:
  meaning: "a rank could not reach or resolve the master address"
  action: investigate
rendezvous.missing-ranks:
  meaning: "fewer ranks joined than the world size"
  action: investigate
rendezvous.bad-env:
  meaning: "`RANK`, `WORLD_SIZE` or `MASTER_ADDR` is missing or wrong, or no process group was set up"
  action: fix
collective.timeout:
  meaning: "a collective timed out (watchdog timeout): some rank was late, stuck or never arrived"
  action: investigate
collective.mismatch:
  meaning: "ranks issued different collectives, sizes or dtypes at one point"
  action: fix
collective.unused-parameters:
  meaning: "DDP's reduction did not finish, or a parameter was marked ready twice"
  action: fix
collective.peer-lost:
  meaning: "only victims are visible: a peer went away and its own output is not in the input"
  action: investigate
collective.nccl-error:
  meaning: "NCCL failed and the input does not show why (`NCCL_DEBUG` was off)"
  action: investigate
kernel.index-overflow:
  meaning: "a fused or custom kernel overflowed a 32-bit index or size (fused kernel overflow)"
  action: fix
  explains:
    - kernel.illegal-access
    - kernel.library
kernel.illegal-access:
  meaning: "illegal or misaligned address, illegal instruction or launch failure, not explained further"
  action: investigate
  explains:
    - kernel.library
kernel.device-assert:
  meaning: "a device-side assert fired (an index or a label out of range)"
  action: fix
  explains:
    - kernel.library
    - kernel.illegal-access
kernel.launch-config:
  meaning: "a launch asked for too large a grid, block or shared memory"
  action: fix
kernel.library:
  meaning: "cuBLAS, cuDNN, cuFFT or cuSPARSE failed, not explained further"
  action: investigate
memory.gpu-oom:
  meaning: "GPU memory ran out (also inside NCCL, cuBLAS or cuDNN)"
  action: fix
  explains:
    - kernel.library
memory.host-oom:
  meaning: "host memory ran out (OOM killer, cgroup limit, Ray's monitor, `bad_alloc`)"
  action: fix
  explains:
    - program.killed
    - scheduler.cancelled
memory.shm:
  meaning: "`/dev/shm` is too small"
  action: fix
  explains:
    - program.native-crash
hardware.ecc:
  meaning: "uncorrectable GPU memory error"
  action: exclude-host
  explains:
    - kernel.illegal-access
    - kernel.library
    - collective.nccl-error
    - program.native-crash
    - program.stalled
    - placement.no-gpu
    - network.p2p
hardware.nvlink:
  meaning: "NVLink or NVSwitch error"
  action: exclude-host
  explains:
    - kernel.illegal-access
    - kernel.library
    - collective.nccl-error
    - program.native-crash
    - program.stalled
    - placement.no-gpu
    - network.p2p
    - network.nvls
hardware.gpu-lost:
  meaning: "the GPU fell off the bus or its firmware stopped answering"
  action: exclude-host
  explains:
    - kernel.illegal-access
    - kernel.library
    - collective.nccl-error
    - program.native-crash
    - program.stalled
    - placement.no-gpu
    - network.p2p
    - placement.invalid-device
hardware.silent-corruption:
  meaning: "the same computation gave different results on one GPU, with no error from the hardware"
  action: exclude-host
  explains:
    - program.non-finite
install.driver-mismatch:
  meaning: "the driver is too old for the runtime, or kernel module and library differ"
  action: fix
  explains:
    - placement.no-gpu
    - kernel.library
install.gpu-arch:
  meaning: "the binary has no code for this GPU"
  action: fix
  explains:
    - kernel.library
install.library-mismatch:
  meaning: "a shared library is missing or of the wrong version or ABI (NCCL versions differing across nodes too)"
  action: fix
install.missing-module:
  meaning: "a Python module or compiled extension is not installed"
  action: fix
install.build-failure:
  meaning: "a just-in-time extension or kernel did not compile"
  action: fix
  explains:
    - install.missing-module
storage.rank-race:
  meaning: "one rank read or removed a file that another had not finished making"
  action: fix
storage.missing-file:
  meaning: "a file or folder is not there"
  action: fix
storage.corrupt-file:
  meaning: "a checkpoint or data file is truncated or damaged"
  action: fix
storage.full:
  meaning: "disk space or quota ran out"
  action: fix
storage.io-error:
  meaning: "the file system or object store failed (stale handle, I/O error, download failure)"
  action: retry
storage.permission:
  meaning: "access was denied"
  action: fix
storage.fd-limit:
  meaning: "too many open files"
  action: fix
scheduler.time-limit:
  meaning: "the job reached its time limit"
  action: retry
  explains:
    - scheduler.cancelled
scheduler.preempted:
  meaning: "the job was preempted or evicted"
  action: retry
  explains:
    - scheduler.cancelled
scheduler.cancelled:
  meaning: "someone or something outside sent SIGTERM, SIGINT or SIGHUP"
  action: investigate
scheduler.node-failure:
  meaning: "the scheduler lost a node"
  action: retry
  explains:
    - scheduler.cancelled
    - network.ib-completion
    - program.killed
program.exception:
  meaning: "the program raised an ordinary exception that no id above explains"
  action: fix
program.native-crash:
  meaning: "a process died of SIGSEGV, SIGABRT, SIGBUS, SIGILL or SIGFPE that no id above explains"
  action: investigate
program.killed:
  meaning: "a process got SIGKILL and the input does not show from whom (most often the OOM killer)"
  action: investigate
program.stalled:
  meaning: "progress stopped with no error and no collective shown waiting (a live hang, or a time limit long after the last step)"
  action: investigate
program.non-finite:
  meaning: "the loss or gradients became NaN or infinite and the job stopped"
  action: fix
program.fork-after-cuda:
  meaning: "CUDA was used in a forked child"
  action: fix
unknown:
  meaning: "the job failed and the input does not show why"
  action: investigate
none:
  meaning: "the input shows no failure"
  action: none
