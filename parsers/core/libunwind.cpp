// libunwind with accessors of our own: its coredump library gives junk (1.6.2 and 1.8.3).
#include <elf.h>
#include <libunwind.h>

#include "model/error.h"
#include "parsers/core/unwind.h"

// Exported for remote unwinders such as perf's, but in no public header.
extern "C" int UNW_OBJ(dwarf_search_unwind_table)(unw_addr_space_t, unw_word_t, unw_dyn_info_t*,
                                                  unw_proc_info_t*, int, void*);

namespace culprit {
namespace {

#ifdef __aarch64__
constexpr bool kArmHost = true;
#else
constexpr bool kArmHost = false;
#endif

struct Target {
  const ProcessImage& image;
  const Modules& modules;
  const ThreadState& thread;
};

const Target& target_of(void* argument) { return *static_cast<const Target*>(argument); }

// The address of a module's .eh_frame_hdr, from its program headers.
std::uint64_t table_header_of(const Module& module, const ProcessImage& image) {
  const auto header = number_at<Elf64_Ehdr>(image.read(module.start, sizeof(Elf64_Ehdr)), 0);
  const auto table = image.read(module.start + header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr));
  for (std::size_t at = 0; at < table.size(); at += sizeof(Elf64_Phdr)) {
    const auto segment = number_at<Elf64_Phdr>(table, at);
    if (segment.p_type == PT_GNU_EH_FRAME)
      return segment.p_vaddr + (header.e_type == ET_DYN ? module.start : 0);
  }
  return 0;
}

int find_procedure(unw_addr_space_t space, unw_word_t pc, unw_proc_info_t* out, int need_unwind_info,
                   void* argument) {
  const Target& target = target_of(argument);
  const Module* module = target.modules.module_at(pc);
  const auto address = module != nullptr ? table_header_of(*module, target.image) : 0;
  // Version 1 with 4-byte entries, which is what every linker writes.
  const auto header = target.image.read(address, 12);
  if (module == nullptr || header.size() < 12 || !header.starts_with("\x01\x1b\x03\x3b")) return -UNW_ENOINFO;
  unw_dyn_info_t info{};
  info.format = UNW_INFO_FORMAT_REMOTE_TABLE;
  info.start_ip = module->start;
  info.end_ip = module->end;
  info.u.rti.segbase = address;
  info.u.rti.table_data = address + 12;
  info.u.rti.table_len = number_at<std::uint32_t>(header, 8);
  return UNW_OBJ(dwarf_search_unwind_table)(space, pc, &info, out, need_unwind_info, argument);
}

int access_memory(unw_addr_space_t /*space*/, unw_word_t address, unw_word_t* out, int write,
                  void* argument) {
  const auto word = write == 0 ? target_of(argument).image.try_word(address) : std::nullopt;
  *out = word.value_or(0);
  return word ? 0 : -UNW_EINVAL;
}

// libunwind numbers the general registers as DWARF does.
int access_register(unw_addr_space_t /*space*/, unw_regnum_t number, unw_word_t* out, int write,
                    void* argument) {
  const ThreadState& thread = target_of(argument).thread;
  if (write != 0 || number < 0) return -UNW_EBADREG;
  *out = static_cast<std::size_t>(number) < thread.registers.size() ? thread.registers[number] : thread.pc;
  return 0;
}

unw_accessors_t accessors() {
  unw_accessors_t table{};
  table.find_proc_info = find_procedure;
  table.put_unwind_info = [](unw_addr_space_t, unw_proc_info_t*, void*) {};
  table.get_dyn_info_list_addr = [](unw_addr_space_t, unw_word_t*, void*) { return -int{UNW_ENOINFO}; };
  table.access_mem = access_memory;
  table.access_reg = access_register;
  table.access_fpreg = [](unw_addr_space_t, unw_regnum_t, unw_fpreg_t*, int, void*) {
    return -int{UNW_EBADREG};
  };
  return table;
}

}  // namespace

Unwound unwind_with_libunwind(const ProcessImage& image, const Modules& modules, const ThreadState& thread) {
  Unwound stack;
  if (image.is_arm != kArmHost) return stack;
  auto table = accessors();
  const std::unique_ptr<std::remove_pointer_t<unw_addr_space_t>, Closer<unw_destroy_addr_space>> space(
      unw_create_addr_space(&table, 0));
  Target target{image, modules, thread};
  unw_cursor_t cursor;
  if (!space || unw_init_remote(&cursor, space.get(), &target) != 0) return stack;
  int step = 1;
  for (; step > 0 && stack.frames.size() < kMostUnwound; step = unw_step(&cursor)) {
    unw_word_t pc = 0;
    if (unw_get_reg(&cursor, UNW_REG_IP, &pc) != 0 ||
        (!stack.frames.empty() && modules.module_at(pc) == nullptr))
      break;
    const bool first = stack.frames.empty();
    stack.frames.push_back(
        {pc, first || unw_is_signal_frame(&cursor) > 0, first ? Recovered::registers : Recovered::libunwind});
  }
  stack.complete = step == 0 && modules.has_unwind_table(stack.frames.back().pc - 1);
  return stack;
}

}  // namespace culprit
