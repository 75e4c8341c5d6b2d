#include "parsers/core/unwind.h"

#include <elfutils/libdwfl.h>

#include <algorithm>
#include <utility>

namespace culprit {
namespace {

// After a call through a bad pointer there is no unwind table for the pc, but the return address is still
// where the call put it.
ThreadState at_caller(ThreadState thread, const ProcessImage& image) {
  if (image.is_arm) {
    thread.pc = thread.registers.at(30) - 1;
    return thread;
  }
  thread.pc = thread.registers.at(16) = image.word(thread.sp) - 1;
  thread.sp = thread.registers.at(7) += 8;
  return thread;
}

}  // namespace

// libdw gets threads and memory from the image rather than from the file, so a cut-off core still unwinds.
struct Unwinder::Walk {
  const ProcessImage& image;
  const Modules& modules;
  const ThreadState* thread = nullptr;
  Unwound result;
  // Signed return addresses carry their signature in the high bits.
  std::uint64_t address_mask = image.is_arm ? (std::uint64_t{1} << 48U) - 1 : ~std::uint64_t{0};

  static Walk& of(void* self) { return *static_cast<Walk*>(self); }

  static pid_t next_thread(Dwfl* /*dwfl*/, void* self, void** state) {
    return std::exchange(*state, self) == nullptr ? 1 : 0;
  }

  static bool read_word(Dwfl* /*dwfl*/, Dwarf_Addr address, Dwarf_Word* out, void* self) {
    const auto word = of(self).image.try_word(address);
    *out = word.value_or(0);
    const auto stripped = *out & of(self).address_mask;
    if (stripped != *out && of(self).modules.module_at(stripped) != nullptr) *out = stripped;
    return word.has_value();
  }

  static bool set_registers(Dwfl_Thread* handle, void* self) {
    const ThreadState& thread = *of(self).thread;
    dwfl_thread_state_register_pc(handle, thread.pc);
    return dwfl_thread_state_registers(handle, 0, static_cast<unsigned>(thread.registers.size()),
                                       thread.registers.data());
  }

  static int add_frame(Dwfl_Frame* frame, void* self) {
    Walk& walk = of(self);
    auto& frames = walk.result.frames;
    Dwarf_Addr pc = 0;
    bool exact = false;
    if (!dwfl_frame_pc(frame, &pc, &exact)) return DWARF_CB_ABORT;
    auto how = Recovered::registers;
    if (!frames.empty()) {
      const ReturnAddress& callee = frames.back();
      how = walk.modules.has_unwind_table(callee.pc - (callee.exact ? 0 : 1)) ? Recovered::unwind_table
                                                                              : Recovered::frame_pointer;
      // A frame-pointer guess that points outside every binary is almost surely wrong, so unwinding stops.
      if (how == Recovered::frame_pointer && walk.modules.module_at(pc & walk.address_mask) == nullptr)
        return DWARF_CB_ABORT;
    }
    frames.push_back({pc & walk.address_mask, exact, how});
    return frames.size() < kMostUnwound ? DWARF_CB_OK : DWARF_CB_ABORT;
  }
};

Unwinder::Unwinder(const ProcessImage& image, const Modules& modules, const CoreOptions& options)
    : walk_(std::make_unique<Walk>(Walk{image, modules})) {
  static const Dwfl_Thread_Callbacks callbacks{.next_thread = Walk::next_thread,
                                               .memory_read = Walk::read_word,
                                               .set_initial_registers = Walk::set_registers};
  // Without any binary libdw cannot tell the machine type.
  attached_ =
      !options.only_libunwind && dwfl_attach_state(modules.dwfl(), nullptr, 1, &callbacks, walk_.get());
}

Unwinder::~Unwinder() = default;

Unwound Unwinder::unwind(const ThreadState& original) {
  constexpr std::size_t kMostFramesInAll = 200'000;
  Walk& walk = *walk_;
  const ProcessImage& image = walk.image;
  const Modules& modules = walk.modules;
  const bool wild = modules.module_at(original.pc) == nullptr && image.read(original.pc, 1).empty();
  const ThreadState thread = wild ? at_caller(original, image) : original;
  walk.thread = &thread;
  walk.result = {};
  if (total_ < kMostFramesInAll) {
    walk.result.complete = attached_ && dwfl_getthread_frames(modules.dwfl(), 1, Walk::add_frame, &walk) == 0;
    const auto& frames = walk.result.frames;
    walk.result.complete =
        walk.result.complete && !frames.empty() && modules.has_unwind_table(frames.back().pc - 1);
  }
  Unwound stack = std::move(walk.result);
  if (!stack.complete && stack.frames.size() < kMostUnwound && total_ < kMostFramesInAll) {
    Unwound second = unwind_with_libunwind(image, modules, thread);
    if (second.frames.size() > stack.frames.size()) {
      const auto agreed =
          std::ranges::mismatch(stack.frames, second.frames, {}, &ReturnAddress::pc, &ReturnAddress::pc).in1;
      std::copy(stack.frames.begin(), agreed, second.frames.begin());
      stack = std::move(second);
    }
  }
  if (wild && !stack.frames.empty()) stack.frames.front() = {thread.pc + 1, false, Recovered::return_slot};
  if (wild || stack.frames.empty())
    stack.frames.insert(stack.frames.begin(), {original.pc, true, Recovered::registers});
  total_ += stack.frames.size();
  return stack;
}

}  // namespace culprit
