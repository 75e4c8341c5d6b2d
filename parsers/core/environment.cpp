#include "parsers/core/environment.h"

namespace culprit {

std::vector<std::string> read_environ(const ProcessImage& image, const Modules& modules) {
  constexpr std::uint64_t kMostVariables = 20'000;
  constexpr std::size_t kLongestEntry = 1024;
  std::vector<std::string> entries;
  for (const Module* module : {modules.executable(), modules.libc()}) {
    if (module == nullptr) continue;
    for (const auto& [name, address] : modules.symbols(*module, {"__environ", "environ"})) {
      const auto list = image.word(address);
      for (std::uint64_t index = 0; index < kMostVariables && image.word(list + 8 * index) != 0; ++index)
        entries.push_back(image.c_string(image.word(list + 8 * index), kLongestEntry));
      if (!entries.empty()) return entries;
    }
  }
  return entries;
}

}  // namespace culprit
