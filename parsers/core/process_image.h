#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "parsers/core/file.h"

namespace culprit {

struct ThreadState {
  int id = 0;
  std::vector<std::uint64_t> registers;  // by DWARF number
  std::uint64_t pc = 0;
  std::uint64_t sp = 0;
  std::uint64_t thread_pointer = 0;

  /// From the kernel's user_regs_struct, as both a core's notes and ptrace give it.
  static ThreadState from_registers(int id, std::string_view bytes, bool is_arm);
};

struct Mapping {
  std::uint64_t start = 0;
  std::uint64_t end = 0;
  std::uint64_t offset = 0;
  std::string path;
};

/// The memory of a 64-bit Linux process, in a core or alive. Every size and address in it may be wrong.
class ProcessImage {
 public:
  static constexpr std::uint64_t kPage = 4096;

  virtual ~ProcessImage() = default;

  /// Fewer bytes where there is no memory.
  [[nodiscard]] std::string read(std::uint64_t address, std::size_t size) const;
  [[nodiscard]] std::optional<std::uint64_t> try_word(std::uint64_t address) const;
  [[nodiscard]] std::uint64_t word(std::uint64_t address) const { return try_word(address).value_or(0); }
  [[nodiscard]] int integer(std::uint64_t address) const {
    return number_at<int>(read(address, sizeof(int)), 0);
  }
  [[nodiscard]] std::string c_string(std::uint64_t address, std::size_t longest) const;

  /// Offers the binary that is mapped from `path`, for the pages that the image lacks.
  virtual void back_with(const std::string& /*path*/, const File& /*binary*/) {}

  /// Pages are read once, and then kept until this is called.
  void forget_pages() const { pages_.clear(); }

  bool is_arm = false;
  std::vector<Mapping> mappings;  // of files, sorted
  std::map<std::uint64_t, std::uint64_t> auxiliary;

 protected:
  [[nodiscard]] virtual std::string read_page(std::uint64_t start) const = 0;

 private:
  [[nodiscard]] const std::string& page(std::uint64_t start) const;

  mutable std::unordered_map<std::uint64_t, std::string> pages_;
};

}  // namespace culprit
