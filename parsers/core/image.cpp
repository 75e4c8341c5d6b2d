// Offsets into notes are those of Linux's elf_prstatus, elf_prpsinfo and siginfo_t on 64-bit machines.
#include "parsers/core/image.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "model/error.h"
#include "model/strings.h"

namespace culprit {
namespace {

constexpr std::size_t kMostThreads = 8192;
constexpr std::size_t kMostSegments = 1U << 20U;
constexpr std::size_t kMostNoteBytes = std::size_t{128} << 20U;

template <class Item>
const Item* last_starting_by(const std::vector<Item>& sorted, std::uint64_t address) {
  const auto next = std::ranges::upper_bound(sorted, address, {}, &Item::start);
  return next == sorted.begin() ? nullptr : &*std::prev(next);
}

}  // namespace

Segments read_segments(const File& file) {
  const auto header = number_at<Elf64_Ehdr>(file.read(0, sizeof(Elf64_Ehdr)), 0);
  // With over 65,534 segments, their number stands in the first section header.
  const std::size_t count =
      header.e_phnum != PN_XNUM
          ? header.e_phnum
          : number_at<Elf64_Shdr>(file.read(header.e_shoff, sizeof(Elf64_Shdr)), 0).sh_info;
  const auto table = file.read(header.e_phoff, std::min(count, kMostSegments) * sizeof(Elf64_Phdr));
  Segments segments{count};
  for (std::size_t at = 0; at + sizeof(Elf64_Phdr) <= table.size(); at += sizeof(Elf64_Phdr))
    segments.found.push_back(number_at<Elf64_Phdr>(table, at));
  return segments;
}

CoreImage::CoreImage(File file) : file_(std::move(file)) {
  const auto header = number_at<Elf64_Ehdr>(file_.read(0, sizeof(Elf64_Ehdr)), 0);
  is_arm = header.e_machine == EM_AARCH64;
  if (header.e_type != ET_CORE) throw Error("core", "not a core dump, or cut off inside its header");
  if (header.e_ident[EI_CLASS] != ELFCLASS64 || (!is_arm && header.e_machine != EM_X86_64)) {
    throw Error("core", fmt::format("a core for machine type {}; only x86-64, AArch64 and CUDA are read",
                                    header.e_machine));
  }
  const Segments segments = read_segments(file_);
  const auto size = file_.size();
  std::uint64_t wanted = 0;
  std::size_t note_room = kMostNoteBytes;
  for (const Elf64_Phdr& segment : segments.found) {
    if (segment.p_filesz > 0) wanted = std::max(wanted, segment.p_offset + segment.p_filesz);
    if (segment.p_type == PT_LOAD && segment.p_filesz > 0)
      regions_.push_back({segment.p_vaddr, segment.p_filesz, segment.p_offset});
    if (segment.p_type != PT_NOTE) continue;
    const auto notes =
        file_.read(segment.p_offset, std::min({segment.p_filesz, std::uint64_t{note_room}, size}));
    note_room -= notes.size();
    read_notes(notes);
  }
  std::ranges::sort(regions_, {}, &Region::start);
  std::ranges::sort(mappings, {}, &Mapping::start);
  if (wanted > size)
    gaps.push_back(fmt::format("cut off: {} of {} bytes are there (a limit of `ulimit -c`, or a full disk)",
                               size, wanted));
  if (threads.empty())
    throw Error("core", wanted > size || segments.found.size() < segments.stated
                            ? "cut off before the notes that hold its threads"
                            : "damaged: it holds no threads");
}

void CoreImage::read_notes(std::string_view notes) {
  const auto padded = [](std::uint64_t size) { return (size + 3) / 4 * 4; };
  while (notes.size() > sizeof(Elf64_Nhdr)) {
    const auto note = number_at<Elf64_Nhdr>(notes, 0);
    const auto start = sizeof note + padded(note.n_namesz);
    if (start > notes.size() || note.n_descsz > notes.size() - start) break;
    const auto owner = notes.substr(sizeof note, note.n_namesz);
    const auto data = notes.substr(start, note.n_descsz);
    notes.remove_prefix(std::min<std::size_t>(notes.size(), start + padded(note.n_descsz)));
    if (owner.starts_with("LINUX") && note.n_type == NT_ARM_TLS && !threads.empty())
      threads.back().thread_pointer = number_at<std::uint64_t>(data, 0);
    if (!owner.starts_with("CORE")) continue;
    if (note.n_type == NT_PRSTATUS) {
      read_thread(data);
    } else if (note.n_type == NT_PRPSINFO && data.size() >= 56) {
      pid = number_at<int>(data, 24);
      // Only the program is kept, since its arguments may hold secrets.
      program_name = before(data.substr(40, 16), std::string_view("\0", 1));
    } else if (note.n_type == NT_SIGINFO && !has_signal_info) {
      has_signal_info = true;
      signal_code = number_at<int>(data, 8);
      sender = number_at<int>(data, 16);
      fault_address = number_at<std::uint64_t>(data, 16);
    } else if (note.n_type == NT_AUXV) {
      for (std::size_t at = 0; at + 16 <= std::min<std::size_t>(data.size(), kPage); at += 16)
        auxiliary[number_at<std::uint64_t>(data, at)] = number_at<std::uint64_t>(data, at + 8);
    } else if (note.n_type == NT_FILE && mappings.empty()) {
      read_mappings(data);
    }
  }
}

void CoreImage::read_thread(std::string_view status) {
  if (threads.size() == kMostThreads) {
    if (gaps.empty()) gaps.emplace_back("only the first 8,192 threads were read");
    return;
  }
  constexpr std::size_t kRegistersAt = 112;
  if (threads.empty()) signal = number_at<std::int16_t>(status, 12);
  threads.push_back(ThreadState::from_registers(
      number_at<int>(status, 32), status.substr(std::min(status.size(), kRegistersAt)), is_arm));
}

void CoreImage::read_mappings(std::string_view table) {
  const auto field = [&](std::uint64_t index) { return number_at<std::uint64_t>(table, 8 * index); };
  const auto count = field(0);
  if (count > table.size() / 24 || 16 + 24 * count > table.size()) return;
  auto names = table.substr(16 + 24 * count);
  for (std::uint64_t index = 0; index < count; ++index) {
    auto name = eat_while(names, [](char c) { return c != '\0'; });
    if (!names.empty()) names.remove_prefix(1);
    if (name.ends_with(" (deleted)")) name = name.substr(0, name.rfind(' '));
    mappings.push_back(
        {field(2 + 3 * index), field(3 + 3 * index), field(4 + 3 * index) * field(1), clip(name, kPage)});
  }
}

const CoreImage::Region* CoreImage::region_of(std::uint64_t address) const {
  const Region* region = last_starting_by(regions_, address);
  return region != nullptr && address - region->start < region->size ? region : nullptr;
}

std::uint64_t CoreImage::region_start(std::uint64_t address) const {
  const Region* region = region_of(address);
  return region == nullptr ? 0 : region->start;
}

void CoreImage::back_with(const std::string& path, const File& binary) {
  binaries_[path] = File(dup(binary.descriptor()));
}

std::string CoreImage::read_page(std::uint64_t start) const {
  if (const Region* region = region_of(start)) {
    // No fallback to the binary here: it holds the page's initial content, not the content at the crash.
    return file_.read(region->offset + (start - region->start),
                      std::min(kPage, region->size - (start - region->start)));
  }
  const Mapping* mapping = last_starting_by(mappings, start);
  if (mapping == nullptr || start >= mapping->end) return {};
  const auto binary = binaries_.find(mapping->path);
  return binary == binaries_.end() ? ""
                                   : binary->second.read(mapping->offset + (start - mapping->start), kPage);
}

}  // namespace culprit
