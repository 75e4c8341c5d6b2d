#include "live/live_image.h"

#include <sys/uio.h>

#include <algorithm>
#include <set>

#include "live/proc.h"

namespace culprit {

LiveImage::LiveImage(int pid) : pid_(pid) {
#ifdef __aarch64__
  is_arm = true;
#endif
  const auto vector = read_whole_file(proc_path(pid, "auxv"));
  for (std::size_t at = 0; at + 16 <= vector.size(); at += 16)
    auxiliary[number_at<std::uint64_t>(vector, at)] = number_at<std::uint64_t>(vector, at + 8);
}

// 7f1c2a000000-7f1c2a021000 r-xp 00026000 fe:00 1337    /usr/lib/libc.so.6
void LiveImage::map_binaries(bool (*wanted)(std::string_view path)) {
  const auto text = read_whole_file(proc_path(pid_, "maps"));
  std::set<std::string> with_code;
  regions_.clear();
  for (const auto line : split(text, '\n')) {
    const auto fields = words_in(line);
    if (fields.size() < 5) continue;
    const auto path = before(line.substr(std::min(line.find('/'), line.size())), " (deleted)");
    regions_.push_back({{to_number(fields[0], 16), to_number(after(fields[0], "-"), 16),
                         to_number(fields[2], 16), std::string(path)},
                        contains(fields[1], "x")});
    if (regions_.back().executable && !path.empty() &&
        !starts_with_any(path, {"/dev/zero", "/dev/nvidia", "/memfd:"}))
      with_code.emplace(path);
  }
  binaries.assign(with_code.begin(), with_code.end());
  const auto program = read_link(proc_path(pid_, "exe"));
  mappings.clear();
  for (const Region& region : regions_) {
    const auto& path = region.mapping.path;
    if (with_code.contains(path) && (wanted(path) || path == before(program, " (deleted)")))
      mappings.push_back(region.mapping);
  }
}

CoreOptions LiveImage::binary_options() const {
  return {.sysroot = proc_path(pid_, "root"), .executable = proc_path(pid_, "exe")};
}

void LiveImage::keep_stack(std::uint64_t sp) const {
  constexpr std::uint64_t kMostBytes = std::uint64_t{1} << 20U;
  // The main thread's stack may have grown below its mapping since that was listed.
  const auto region =
      std::ranges::upper_bound(regions_, sp, {}, [](const Region& one) { return one.mapping.end; });
  if (region != regions_.end()) std::ignore = read(sp, std::min(region->mapping.end - sp, kMostBytes));
}

bool LiveImage::is_refused() const {
  char byte = 0;
  const iovec here{&byte, 1};
  const iovec nowhere{nullptr, 1};
  return process_vm_readv(pid_, &here, 1, &nowhere, 1, 0) < 0 && (errno == EPERM || errno == ENOSYS);
}

std::string LiveImage::read_page(std::uint64_t start) const {
  // A stale pointer may lead into a GPU's managed memory, and reading that would move its pages.
  const auto region =
      std::ranges::upper_bound(regions_, start, {}, [](const Region& one) { return one.mapping.end; });
  if (region != regions_.end() && region->mapping.start <= start &&
      starts_with_any(region->mapping.path, {"/dev/nvidia", "/dev/kfd", "/dev/dri/", "/dev/infiniband/"}))
    return {};
  std::string bytes(kPage, '\0');
  const iovec here{bytes.data(), kPage};
  const iovec there{reinterpret_cast<void*>(start), kPage};  // NOLINT(performance-no-int-to-ptr): not ours
  bytes.resize(
      static_cast<std::size_t>(std::max<ssize_t>(process_vm_readv(pid_, &here, 1, &there, 1, 0), 0)));
  return bytes;
}

}  // namespace culprit
