#include "parsers/core/crash_context.h"

#include <elf.h>

#include <algorithm>

#include "model/settings.h"
#include "parsers/core/environment.h"
#include "parsers/text/demangle.h"

namespace culprit {
namespace {

constexpr std::size_t kLongestText = 4000;

// libstdc++'s __cxa_exception, which the thrown object follows (Itanium C++ ABI, 64-bit).
constexpr std::uint64_t kHandlerCount = 40;
constexpr std::uint64_t kUnwindHeader = 80;
constexpr std::uint64_t kHeaderSize = 112;
constexpr std::uint64_t kGnuCxx =
    0x474e5543432b2b00;  // "GNUCC++", and 1 in the last byte for a rethrown exception_ptr

std::string text_at(const CoreImage& image, std::uint64_t address) {
  auto text = image.c_string(address, kLongestText);
  const auto printable = [](char c) {
    return static_cast<unsigned char>(c) >= ' ' || c == '\n' || c == '\t';
  };
  const bool plausible =
      std::ranges::all_of(text, printable) && std::ranges::count_if(text, is_alnum) * 3 >= std::ssize(text);
  return plausible ? std::string(trim(text)) : "";
}

// std::terminate catches the exception to print it, so pointers to it or to its header lie on the
// stack. One that is not being handled is left over from an earlier throw.
std::uint64_t find_thrown_object(const CoreImage& image) {
  constexpr std::size_t kStackBytes = 16384;
  const ThreadState& thread = image.threads.front();
  auto pointers = thread.registers;
  const auto stack = image.read(thread.sp & ~std::uint64_t{7}, kStackBytes);
  for (std::size_t at = 0; at < stack.size(); at += 8)
    pointers.push_back(number_at<std::uint64_t>(stack, at));
  for (const auto pointer : pointers) {
    if (pointer % 16 != 0 || image.region_start(pointer) == 0) continue;
    for (const auto header : {pointer, pointer - kUnwindHeader, pointer - kHeaderSize}) {
      const auto kind = image.word(header + kUnwindHeader);
      if ((kind & ~std::uint64_t{1}) != kGnuCxx ||
          static_cast<std::uint32_t>(image.word(header + kHandlerCount)) == 0)
        continue;
      return kind == kGnuCxx ? header + kHeaderSize : image.word(header);
    }
  }
  return 0;
}

void add_exception(const CoreImage& image, Core& core) {
  const auto object = find_thrown_object(image);
  if (object == 0) return;
  std::string name = image.c_string(image.word(image.word(object - kHeaderSize) + 8), 1024);
  if (name.starts_with('*')) name.erase(0, 1);  // marks a type of an anonymous namespace
  core.exception_type = name.empty() ? "(type in a missing binary)" : demangle_type(name);
  // what() cannot be called. Standard exceptions and c10::Error keep their text right after the
  // vtable pointer, and Gloo's enforce errors after a vector of strings; a thrown string is its own text.
  const bool is_text =
      core.exception_type == "char const*" || contains(before(core.exception_type, "<"), "basic_string");
  if (is_text) core.exception_text = text_at(image, image.word(object));
  if (is_text || name.size() == 1 || core.exception_type.starts_with("std::bad_")) return;
  const auto extent = image.word(object + 16) - image.word(object + 8);
  const bool after_vector = extent > 0 && extent <= 1024 && extent % 32 == 0;
  core.exception_text = text_at(image, image.word(object + (after_vector ? 32 : 8)));
}

void keep_if_allowed(std::string_view entry, Core& core) {
  const auto name = before(entry, "=");
  if (is_kept_for_process(name) && name.size() < entry.size())
    core.environment.try_emplace(std::string(name), clip(after(entry, "="), 400));
}

}  // namespace

void add_crash_messages(const CoreImage& image, const Modules& modules, Core& core) {
  if (core.signal != "SIGABRT" || core.sent_by_other) return;
  add_exception(image, core);
  const Module* libc = modules.libc();
  if (libc == nullptr) return;
  for (const auto& [name, address] : modules.symbols(*libc, {"__abort_msg"})) {
    if (const auto message = image.word(address); message != 0)
      core.abort_message = text_at(image, message + sizeof(unsigned));
  }
}

void add_environment(const CoreImage& image, const Modules& modules, Core& core) {
  const auto current = read_environ(image, modules);
  for (const auto& entry : current) keep_if_allowed(entry, core);
  if (!current.empty()) return;
  // Without libc: the variables that it started with lie just below the program's name, on top of the stack.
  const auto top = image.auxiliary.find(AT_EXECFN);
  const auto bottom = top == image.auxiliary.end() ? 0 : image.region_start(top->second);
  if (bottom == 0)
    return core.gaps.emplace_back("the environment is not in the core, so the rank is unknown"), void();
  const auto size = std::min<std::uint64_t>(top->second - bottom, std::uint64_t{1} << 20U);
  const auto bytes = image.read(top->second - size, size);
  const auto entries = split(bytes, '\0');
  for (auto entry = std::next(entries.rbegin()); entry != entries.rend() && contains(*entry, "="); ++entry)
    keep_if_allowed(*entry, core);
}

}  // namespace culprit
