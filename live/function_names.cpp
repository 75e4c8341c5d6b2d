#include "live/function_names.h"

#include <elfutils/libdwfl.h>

#include <algorithm>

#include "parsers/text/demangle.h"

namespace culprit {

std::shared_ptr<const FunctionNames::Table> FunctionNames::table_of(const Module& module,
                                                                    Dwfl_Module* handle) {
  const int count = dwfl_module_getsymtab(handle);
  const auto key = module.path + " " + module.build_id + " " + std::to_string(count);
  if (const std::scoped_lock lock(mutex_); tables_.contains(key)) return tables_[key];
  auto table = std::make_shared<Table>();
  for (int index = 1; index < count; ++index) {
    GElf_Sym symbol;
    GElf_Addr address = 0;
    if (dwfl_module_getsym_info(handle, index, &symbol, &address, nullptr, nullptr, nullptr) != nullptr &&
        GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_size > 0)
      table->push_back({address - module.start, symbol.st_size, index});
  }
  // Of several names for one function the last counts, and exported ones stand last.
  std::ranges::stable_sort(*table, {}, &Function::offset);
  const std::scoped_lock lock(mutex_);
  return tables_[key] = std::move(table);
}

Frame FunctionNames::describe(const Modules& modules, std::uint64_t address) {
  const Module* module = modules.module_at(address);
  Frame frame{.module = module != nullptr ? module->path : ""};
  Dwfl_Module* handle = module != nullptr && module->state == Module::State::found
                            ? dwfl_addrmodule(modules.dwfl(), address)
                            : nullptr;
  if (handle == nullptr) return frame;
  const auto table = table_of(*module, handle);
  const auto offset = address - module->start;
  const auto next = std::ranges::upper_bound(*table, offset, {}, &Function::offset);
  if (next == table->begin() || offset - std::prev(next)->offset >= std::prev(next)->size) return frame;
  GElf_Sym symbol;
  GElf_Addr start = 0;
  if (const char* name = dwfl_module_getsym_info(handle, std::prev(next)->symbol, &symbol, &start, nullptr,
                                                 nullptr, nullptr))
    frame.function = clip(demangle(before(name, "@")), 300);
  return frame;
}

}  // namespace culprit
