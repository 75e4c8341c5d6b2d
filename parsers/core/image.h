#pragma once

#include <elf.h>

#include "parsers/core/process_image.h"

namespace culprit {

struct Segments {
  std::size_t stated = 0;
  std::vector<Elf64_Phdr> found;
};

Segments read_segments(const File& file);

/// The memory and the notes of a 64-bit Linux core. Nothing is mapped or loaded whole.
class CoreImage : public ProcessImage {
 public:
  /// Throws Error if this is no core for x86-64 or AArch64.
  explicit CoreImage(File file);

  void back_with(const std::string& path, const File& binary) override;

  /// The start of the dumped region that holds the address; 0 if there is none.
  [[nodiscard]] std::uint64_t region_start(std::uint64_t address) const;

  [[nodiscard]] const File& file() const { return file_; }

  int pid = 0;
  std::string program_name;
  int signal = 0;
  int signal_code = 0;
  int sender = 0;
  std::uint64_t fault_address = 0;
  bool has_signal_info = false;
  std::vector<ThreadState> threads;
  std::vector<std::string> gaps;

 private:
  struct Region {
    std::uint64_t start;
    std::uint64_t size;
    std::uint64_t offset;
  };

  void read_notes(std::string_view notes);
  void read_thread(std::string_view status);
  void read_mappings(std::string_view table);
  [[nodiscard]] const Region* region_of(std::uint64_t address) const;
  [[nodiscard]] std::string read_page(std::uint64_t start) const override;

  File file_;
  std::vector<Region> regions_;  // sorted
  std::map<std::string, File> binaries_;
};

}  // namespace culprit
