id: linux-iommu-fault
role: cause
cause: network.p2p
match:
  - 'DMA (?:Read|Write)[^\]]*\] Request device \[[0-9a-fx:.]+\].* fault addr'
  - 'Event logged \[IO_PAGE_FAULT'
severity: warning
explanation: The IOMMU blocked a device's access to memory. With translation on, direct transfers between GPUs,
  or between a GPU and a NIC, can hang or lose data.
fix:
  - On bare metal, boot with `iommu=pt` or turn the IOMMU off, and disable PCIe ACS.
  - Until then, set NCCL_P2P_DISABLE=1.
next_check: Look the device up with `lspci -s ADDRESS`. The fault matters only if it is a GPU or a NIC.
no_replay: the fault may be any device's, not only a GPU's
references:
  - drivers/iommu/intel/dmar.c in Linux 6.12.122
  - drivers/iommu/amd/iommu.c in Linux 6.12.122
examples:
  positive:
    - log: '[81234.561207] DMAR: [DMA Write NO_PASID] Request device [4e:00.0] fault addr 0xd0139000 [fault reason 0x05] PTE Write access is not set'
    - log: '[81234.561207] nvidia 0000:4e:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x0021 address=0xd0139000 flags=0x0020]'
  negative:
    - log: '[81234.561207] DMAR: IOMMU enabled'
      why: a boot message
