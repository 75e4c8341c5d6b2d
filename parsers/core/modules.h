#pragma once

#include <memory>

#include "model/core.h"
#include "parsers/core/process_image.h"

struct Dwfl;
struct Dwfl_Module;

namespace culprit {

/// The binaries of a process: finds each one on this machine, checks its build id, and names
/// addresses. They are only ever read.
class Modules {
 public:
  Modules(ProcessImage& image, const CoreOptions& options);
  ~Modules();

  [[nodiscard]] const std::vector<Module>& list() const { return list_; }
  [[nodiscard]] const Module* module_at(std::uint64_t address) const;
  [[nodiscard]] const Module* executable() const;
  /// The executable, if that is linked statically.
  [[nodiscard]] const Module* libc() const;
  [[nodiscard]] Dwfl* dwfl() const;

  /// The addresses of those `names` that the module defines.
  [[nodiscard]] std::map<std::string, std::uint64_t> symbols(const Module& module, Words names) const;

  /// The function at `address` and those inlined into it, innermost first.
  const std::vector<Frame>& describe(std::uint64_t address);

  [[nodiscard]] bool has_unwind_table(std::uint64_t address) const;

 private:
  void add(const std::vector<const Mapping*>& mappings);
  void add_vdso();
  [[nodiscard]] std::vector<std::string> candidates(const Module& module, bool is_executable) const;

  struct Session;
  ProcessImage& image_;
  const CoreOptions& options_;
  std::unique_ptr<Session> session_;
  std::vector<Module> list_;  // sorted
  std::unordered_map<std::uint64_t, std::vector<Frame>> described_;
};

}  // namespace culprit
