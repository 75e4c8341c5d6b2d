id: replay-peer-copy-failed
role: cause
cause: network.p2p
match: 'culprit-runner: (?:error: )?the copy from GPU (?P<from>[0-9a-f]+:[0-9a-f]{2}:[0-9a-f]{2}\.\d) to GPU (?P<to>[0-9a-f]+:[0-9a-f]{2}:[0-9a-f]{2}\.\d) (?P<how>left \d+ words wrong|did not finish)'
blame: nobody
explanation: CUDA grants peer access, but a copy from GPU {from} to GPU {to} {how}.
fix: >-
  Set NCCL_P2P_DISABLE=1 for now. Have ACS turned off on the PCIe switches, and the IOMMU turned off or set to
  pass-through.
next_check: Run `sudo lspci -vvv | grep ACSCtl`, and `dmesg -T | grep -i -e iommu -e dmar -e xid`.
references:
  - replay/runner/cuda/peer_check.cpp
examples:
  positive:
    - log: 'culprit-runner: error: the copy from GPU 0000:1b:00.0 to GPU 0000:4e:00.0 left 8388608 words wrong'
    - log: 'culprit-runner: the copy from GPU 0000:1b:00.0 to GPU 0000:4e:00.0 did not finish within 60 s'
  negative:
    - log: 'culprit-runner: error: the copy within GPU 0000:1b:00.0 left 3 words wrong'
      why: no link was used
