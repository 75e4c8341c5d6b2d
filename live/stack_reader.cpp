// Stopping a thread makes its epoll_wait fail with EINTR, cuts a blocked write short, and hides for how long
// it has slept. So one that sleeps is not touched: /proc shows its stack pointer and its instruction, which
// is enough to unwind it. Only a thread that has run without ever blocking is paused, while its stack is
// copied.
#include "live/stack_reader.h"

#include <sys/resource.h>
#include <sys/syscall.h>

#include <thread>

#include "live/pause.h"

namespace culprit {
namespace {

LiveImage& with_all_binaries(LiveImage& image) {
  image.forget_pages();
  image.map_binaries([](std::string_view /*path*/) { return true; });
  return image;
}

bool restarts_unnoticed(const SystemCall& call) {
  return call.number == -1 || call.number == SYS_futex || call.number == SYS_clock_nanosleep ||
         call.number == SYS_ppoll || call.number == SYS_pselect6 || call.number == SYS_flock ||
         call.number == SYS_wait4;
}

}  // namespace

StackReader::StackReader(LiveImage& image, int pid, FunctionNames& names)
    : image_(with_all_binaries(image)),
      pid_(pid),
      names_(names),
      options_(image.binary_options()),
      modules_(image_, options_),
      unwinder_(image_, modules_, options_) {}

// Code with frame pointers needs rbp, which /proc does not show. It points at a saved rbp below a return
// address, so such pairs are tried from the top of the stack.
Unwound StackReader::unwind_without_registers(const SystemCall& call) {
  constexpr std::size_t kFramePointer = 6;
  constexpr std::uint64_t kSearchedBytes = 32U << 10U;
  constexpr int kMostTries = 40;
  if (image_.is_arm) return {};  // There the return address is in a register too.
  ThreadState state{.registers = std::vector<std::uint64_t>(17), .pc = call.pc, .sp = call.sp};
  state.registers[7] = call.sp;
  state.registers[16] = call.pc;
  Unwound sure = unwinder_.unwind(state);
  int tries = 0;
  for (auto slot = (call.sp + 15) / 16 * 16;
       !sure.complete && slot < call.sp + kSearchedBytes && tries < kMostTries; slot += 16) {
    const auto return_address = image_.word(slot + 8);
    if (modules_.module_at(return_address) == nullptr || !modules_.has_unwind_table(return_address - 1))
      continue;
    ++tries;
    state.registers[kFramePointer] = slot;
    if (Unwound guess = unwinder_.unwind(state); guess.complete && guess.frames.size() > sure.frames.size())
      return guess;
  }
  return sure;
}

std::vector<Frame> StackReader::describe(const Unwound& native, const PythonStack& python) {
  Thread thread{.note = native.complete ? "" : "incomplete"};
  for (auto address = native.frames.rbegin(); address != native.frames.rend(); ++address) {
    thread.frames.push_back(names_.describe(modules_, address->pc - (address->exact ? 0 : 1)));
    thread.frames.back().recovered = address->recovered;
  }
  merge_stacks(python, thread);
  // The interpreter's own functions only repeat what Python's frames say.
  if (!python.runs.empty()) {
    std::erase_if(thread.frames, [](const Frame& frame) {
      return starts_with_any(base_name(frame.module), {"python", "libpython"});
    });
  }
  return std::move(thread.frames);
}

StackReader::Result StackReader::read(int thread, bool may_pause,
                                      const std::function<PythonStack()>& python) {
  Unwound native;
  PythonStack python_stack;
  std::optional<SystemCall> call;
  // One that blocks now and then is soon found asleep.
  for (int tries = may_pause ? 1 : 10; tries > 0 && native.frames.empty(); --tries) {
    image_.forget_pages();
    call = read_system_call(pid_, thread);
    if (!call) {
      std::this_thread::sleep_for(std::chrono::microseconds(100));
      continue;
    }
    image_.keep_stack(call->sp);
    python_stack = python();
    if (call == read_system_call(pid_, thread)) native = unwind_without_registers(*call);
  }
  Result result;
  const auto stat = read_stat(pid_, thread);
  // With less priority than the job, this process might not get the CPU back in time.
  if (!native.complete && may_pause && getpriority(PRIO_PROCESS, 0) <= getpriority(PRIO_PROCESS, thread) &&
      stat && stat->state != 'D' && (!call || stat->is_stopped() || restarts_unnoticed(*call))) {
    ThreadState registers;
    image_.forget_pages();
    const auto paused_us = while_paused(thread, image_.is_arm, [&](const ThreadState& state) {
      registers = state;
      image_.keep_stack(state.sp);
      python_stack = python();
    });
    if (paused_us) native = unwinder_.unwind(registers);
    result.paused_us = paused_us.value_or(0);
  }
  if (!native.frames.empty()) result.frames = describe(native, python_stack);
  return result;
}

}  // namespace culprit
