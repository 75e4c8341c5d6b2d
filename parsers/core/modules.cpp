#include "parsers/core/modules.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <utility>

#include "model/error.h"
#include "parsers/text/demangle.h"

namespace culprit {
namespace {

constexpr std::size_t kMostModules = 4096;

/// `read(offset, size)` gives bytes of an ELF file, whose first page is also in a core.
std::string build_id_of(const std::function<std::string(std::uint64_t, std::size_t)>& read) {
  constexpr std::size_t kMostBytes = 4096;
  const auto header = number_at<Elf64_Ehdr>(read(0, sizeof(Elf64_Ehdr)), 0);
  const auto table =
      read(header.e_phoff, std::min<std::size_t>(header.e_phnum * sizeof(Elf64_Phdr), kMostBytes));
  for (std::size_t at = 0; at < table.size(); at += sizeof(Elf64_Phdr)) {
    const auto segment = number_at<Elf64_Phdr>(table, at);
    if (segment.p_type != PT_NOTE) continue;
    const auto notes = read(segment.p_offset, std::min<std::size_t>(segment.p_filesz, kMostBytes));
    const auto type = notes.find(std::string_view("\3\0\0\0GNU\0", 8));
    if (type == npos || type < 8) continue;
    std::string id;
    for (const char byte : notes.substr(type + 8, number_at<std::uint32_t>(notes, type - 4)))
      id += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return id;
  }
  return {};
}

std::string build_id_of(const File& file) {
  return build_id_of([&](std::uint64_t offset, std::size_t size) { return file.read(offset, size); });
}

std::string by_build_id(const std::string& folder, const std::string& id) {
  return id.size() > 2 ? fmt::format("{}/.build-id/{}/{}", folder, id.substr(0, 2), id.substr(2)) : "";
}

std::string name_of(Dwarf_Die* die) {
  Dwarf_Attribute attribute;
  for (const unsigned kind : {DW_AT_linkage_name, DW_AT_name}) {
    if (const char* name = dwarf_formstring(dwarf_attr_integrate(die, kind, &attribute)))
      return demangle(name);
  }
  return {};
}

// The inlined calls around an address, innermost first. libdw 0.188's dwarf_getscopes overlooks functions
// that Clang nests in namespaces, and fails and leaks where link-time optimisation inlined across files.
bool find_inlined(Dwarf_Die* parent, Dwarf_Addr address, int depth, std::vector<Dwarf_Die>& calls) {
  constexpr int kDeepest = 200;
  Dwarf_Die die;
  for (int end = depth < kDeepest ? dwarf_child(parent, &die) : 1; end == 0;
       end = dwarf_siblingof(&die, &die)) {
    if (dwarf_tag(&die) == DW_TAG_namespace && find_inlined(&die, address, depth + 1, calls)) return true;
    if (dwarf_haspc(&die, address) <= 0) continue;
    find_inlined(&die, address, depth + 1, calls);
    if (dwarf_tag(&die) == DW_TAG_inlined_subroutine) calls.push_back(die);
    return true;
  }
  return false;
}

// Each inlined call becomes a frame, and hands the place it was called from to the frame around it.
void split_inlined(Dwfl_Module* module, std::uint64_t address, std::vector<Frame>& frames) {
  Dwarf_Addr bias = 0;
  // libdw finds the unit by .debug_aranges, which Clang writes only with -gdwarf-aranges.
  Dwarf_Die* unit = dwfl_module_addrdie(module, address, &bias);
  std::vector<Dwarf_Die> calls;
  if (unit == nullptr || !find_inlined(unit, address - bias, 0, calls)) return;
  Dwarf_Files* files = nullptr;
  dwarf_getsrcfiles(unit, &files, nullptr);
  for (Dwarf_Die& call : calls) {
    const auto number = [&](unsigned kind) {
      Dwarf_Attribute attribute;
      Dwarf_Word value = 0;
      dwarf_formudata(dwarf_attr(&call, kind, &attribute), &value);
      return value;
    };
    Frame caller = frames.back();
    frames.back().function = name_of(&call);
    frames.back().recovered = Recovered::inlined;
    const char* file =
        files != nullptr ? dwarf_filesrc(files, number(DW_AT_call_file), nullptr, nullptr) : nullptr;
    caller.file = file != nullptr ? file : "";
    caller.line = static_cast<int>(number(DW_AT_call_line));
    frames.push_back(std::move(caller));
  }
}

}  // namespace

struct Modules::Session {
  // libdw's own search would ask a debuginfod server whenever DEBUGINFOD_URLS is set.
  static int find_debug_file(Dwfl_Module* module, void** user, const char* name, Dwarf_Addr base,
                             const char* file, const char* link, GElf_Word checksum, char** found) {
    auto* self = static_cast<Session*>(*user);
    Dwarf_Addr debug_bias = 0;
    dwfl_module_info(module, nullptr, nullptr, nullptr, &debug_bias, nullptr, nullptr, nullptr);
    // Once the debug file is open, a further call is for dwz's shared file, which libdw finds itself.
    if (self == nullptr || debug_bias != static_cast<Dwarf_Addr>(-1)) return -1;
    const std::string& id = self->build_ids[module];
    const std::string path = file != nullptr ? file : "";
    const std::string debug_name =
        link != nullptr ? std::string(base_name(link)) : std::string(base_name(path)) + ".debug";
    const std::string beside = path.substr(0, path.rfind('/') + 1);
    std::vector<std::string> paths{beside + debug_name, beside + ".debug/" + debug_name};
    for (const auto& folder : self->debug_folders) {
      paths.insert(paths.end(), {by_build_id(folder, id) + ".debug", fmt::format("{}/{}", folder, debug_name),
                                 fmt::format("{}/{}", folder, base_name(name)),
                                 fmt::format("{}/{}.debug", folder, base_name(name))});
    }
    for (const auto& candidate : paths) {
      if (File debug = File::open_regular(candidate); debug && !id.empty() && build_id_of(debug) == id)
        return debug.release();
    }
    return self->debuginfod
               ? dwfl_standard_find_debuginfo(module, user, name, base, file, link, checksum, found)
               : -1;
  }

  bool report(const Module& module, const std::string& path, File binary) {
    Dwfl_Module* reported = dwfl_report_elf(dwfl.get(), module.path.c_str(), path.c_str(),
                                            binary.descriptor(), module.start, false);
    if (reported == nullptr) return false;
    binary.release();
    void** user = nullptr;
    dwfl_module_info(reported, &user, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
    *user = this;
    build_ids[reported] = module.build_id;
    return true;
  }

  Dwfl_Callbacks callbacks{.find_debuginfo = find_debug_file};
  std::unique_ptr<Dwfl, Closer<dwfl_end>> dwfl{dwfl_begin(&callbacks)};
  std::vector<std::string> debug_folders;
  bool debuginfod = false;
  std::map<Dwfl_Module*, std::string> build_ids;
};

Modules::Modules(ProcessImage& image, const CoreOptions& options)
    : image_(image), options_(options), session_(std::make_unique<Session>()) {
  session_->debug_folders = options.debug_folders;
  session_->debug_folders.insert(session_->debug_folders.end(),
                                 {options.sysroot + "/usr/lib/debug", "/usr/lib/debug"});
  session_->debuginfod = options.debuginfod;
  // A binary is mapped in several pieces, which start with the one at offset 0.
  std::vector<const Mapping*> pieces;
  for (const Mapping& mapping : image.mappings) {
    const bool continues = !pieces.empty() && mapping.path == pieces.front()->path &&
                           (mapping.offset != 0 || !image.read(mapping.start, SELFMAG).starts_with(ELFMAG));
    if (!pieces.empty() && !continues) add(std::exchange(pieces, {}));
    if (continues || mapping.offset == 0) pieces.push_back(&mapping);
  }
  if (!pieces.empty()) add(pieces);
  add_vdso();
  dwfl_report_end(dwfl(), nullptr, nullptr);
  std::ranges::sort(list_, {}, &Module::start);
}

Modules::~Modules() = default;

Dwfl* Modules::dwfl() const { return session_->dwfl.get(); }

std::vector<std::string> Modules::candidates(const Module& module, bool is_executable) const {
  std::vector<std::string> paths;
  if (is_executable && !options_.executable.empty()) paths.push_back(options_.executable);
  if (!options_.sysroot.empty()) paths.push_back(options_.sysroot + module.path);
  // With a sysroot, this machine's file is tried only if a build id can show that it matches the container's.
  if (!options_.confined && (options_.sysroot.empty() || !module.build_id.empty()))
    paths.push_back(module.path);
  for (const auto& folder : options_.debug_folders) {
    paths.insert(paths.end(), {fmt::format("{}/{}", folder, base_name(module.path)),
                               by_build_id(folder, module.build_id)});
  }
  return paths;
}

void Modules::add(const std::vector<const Mapping*>& mappings) {
  Module module{
      .path = mappings.front()->path, .start = mappings.front()->start, .end = mappings.back()->end};
  const auto head = image_.read(module.start, SELFMAG);
  if (list_.size() == kMostModules || (head.empty() ? mappings.size() < 2 : head != ELFMAG)) return;
  module.build_id = build_id_of(
      [&](std::uint64_t offset, std::size_t size) { return image_.read(module.start + offset, size); });
  const auto program_headers = image_.auxiliary[AT_PHDR];
  for (const auto& path :
       candidates(module, program_headers >= module.start && program_headers < module.end)) {
    File binary = File::open_regular(path);
    if (!binary || binary.read(0, SELFMAG) != ELFMAG) continue;
    module.state = Module::State::mismatch;
    if (!module.build_id.empty() && build_id_of(binary) != module.build_id) continue;
    if (!session_->report(module, path, File(dup(binary.descriptor())))) continue;
    image_.back_with(module.path, binary);
    module.state = Module::State::found;
    break;
  }
  if (!head.empty() || module.state == Module::State::found || contains(module.path, ".so"))
    list_.push_back(std::move(module));
}

void Modules::add_vdso() {
  constexpr std::size_t kLargest = 1U << 16U;
  const auto start = image_.auxiliary[AT_SYSINFO_EHDR];
  const auto header = number_at<Elf64_Ehdr>(image_.read(start, sizeof(Elf64_Ehdr)), 0);
  const auto bytes = image_.read(
      start, std::min<std::size_t>(header.e_shoff + header.e_shnum * sizeof(Elf64_Shdr), kLargest));
  const Module module{
      .path = "[vdso]", .start = start, .end = start + bytes.size(), .state = Module::State::found};
  if (bytes.starts_with(ELFMAG) && session_->report(module, module.path, File::from_bytes(bytes)))
    list_.push_back(module);
}

const Module* Modules::module_at(std::uint64_t address) const {
  const auto next = std::ranges::upper_bound(list_, address, {}, &Module::start);
  return next != list_.begin() && address < std::prev(next)->end ? &*std::prev(next) : nullptr;
}

const Module* Modules::executable() const { return module_at(image_.auxiliary[AT_PHDR]); }

const Module* Modules::libc() const {
  const auto found = std::ranges::find_if(list_, [](const Module& module) {
    return starts_with_any(base_name(module.path), {"libc.so", "libc-2."});
  });
  return found == list_.end() ? executable() : &*found;
}

std::map<std::string, std::uint64_t> Modules::symbols(const Module& module, Words names) const {
  std::map<std::string, std::uint64_t> found;
  Dwfl_Module* handle =
      module.state == Module::State::found ? dwfl_addrmodule(dwfl(), module.start) : nullptr;
  const int count = handle != nullptr ? dwfl_module_getsymtab(handle) : 0;
  for (int index = 1; index < count && found.size() < names.size(); ++index) {
    GElf_Sym symbol;
    GElf_Addr address = 0;
    const char* name = dwfl_module_getsym_info(handle, index, &symbol, &address, nullptr, nullptr, nullptr);
    if (name != nullptr && symbol.st_shndx != SHN_UNDEF && is_any(before(name, "@"), names))
      found.emplace(before(name, "@"), address);
  }
  return found;
}

const std::vector<Frame>& Modules::describe(std::uint64_t address) {
  const auto [known, added] = described_.try_emplace(address);
  auto& frames = known->second;
  if (!added) return frames;
  const Module* module = module_at(address);
  frames.push_back({.module = module != nullptr ? module->path : ""});
  Dwfl_Module* handle =
      module != nullptr && module->state == Module::State::found ? dwfl_addrmodule(dwfl(), address) : nullptr;
  if (handle == nullptr) return frames;
  if (const char* name = dwfl_module_addrname(handle, address))
    frames.back().function = demangle(before(name, "@"));
  if (Dwfl_Line* line = dwfl_module_getsrc(handle, address)) {
    const char* file = dwfl_lineinfo(line, nullptr, &frames.back().line, nullptr, nullptr, nullptr);
    frames.back().file = file != nullptr ? file : "";
    split_inlined(handle, address, frames);
  }
  return frames;
}

bool Modules::has_unwind_table(std::uint64_t address) const {
  Dwfl_Module* handle = dwfl_addrmodule(dwfl(), address);
  return handle != nullptr &&
         std::ranges::any_of(std::array{dwfl_module_eh_cfi, dwfl_module_dwarf_cfi}, [&](auto* table_of) {
           Dwarf_Addr bias = 0;
           Dwarf_Frame* frame = nullptr;
           Dwarf_CFI* table = table_of(handle, &bias);
           const bool found = table != nullptr && dwarf_cfi_addrframe(table, address - bias, &frame) == 0;
           std::free(frame);
           return found;
         });
}

}  // namespace culprit
