#include "parsers/core/process_image.h"

#include <algorithm>

namespace culprit {

ThreadState ThreadState::from_registers(int id, std::string_view bytes, bool is_arm) {
  const auto slot = [&](std::size_t index) { return number_at<std::uint64_t>(bytes, 8 * index); };
  ThreadState thread{.id = id};
  if (is_arm) {
    for (std::size_t index = 0; index < 32; ++index) thread.registers.push_back(slot(index));
    thread.registers[30] &= (std::uint64_t{1} << 48U) - 1;  // The link register may be signed.
    thread.sp = slot(31);
    thread.pc = slot(32);
  } else {
    // Where user_regs_struct keeps rax, rdx, rcx, rbx, rsi, rdi, rbp, rsp, r8 to r15 and rip.
    for (const std::size_t index : {10, 12, 11, 5, 13, 14, 4, 19, 9, 8, 7, 6, 3, 2, 1, 0, 16})
      thread.registers.push_back(slot(index));
    thread.sp = slot(19);
    thread.pc = slot(16);
    thread.thread_pointer = slot(21);
  }
  return thread;
}

const std::string& ProcessImage::page(std::uint64_t start) const {
  constexpr std::size_t kMostCached = 2048;
  if (const auto cached = pages_.find(start); cached != pages_.end() && !cached->second.empty())
    return cached->second;
  if (pages_.size() >= kMostCached) pages_.clear();
  return pages_[start] = read_page(start);
}

std::string ProcessImage::read(std::uint64_t address, std::size_t size) const {
  std::string bytes;
  while (bytes.size() < size) {
    const auto at = address + bytes.size();
    const std::string_view source = page(at - at % kPage);
    if (at % kPage >= source.size()) break;
    bytes += source.substr(at % kPage, size - bytes.size());
  }
  return bytes;
}

std::optional<std::uint64_t> ProcessImage::try_word(std::uint64_t address) const {
  const auto bytes = read(address, sizeof(std::uint64_t));
  return bytes.size() == sizeof(std::uint64_t) ? std::optional(number_at<std::uint64_t>(bytes, 0))
                                               : std::nullopt;
}

std::string ProcessImage::c_string(std::uint64_t address, std::size_t longest) const {
  auto bytes = read(address, longest);
  bytes.resize(std::min(bytes.size(), bytes.find('\0')));
  return bytes;
}

}  // namespace culprit
