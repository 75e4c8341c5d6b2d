// What the parsers learn about one job. Its size follows ranks and distinct messages, not bytes.
// Facts refer to each other by index, and each one names the writer that printed it.
// The analyzer only reads them: what it works out is in model/run.h and model/candidate.h.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/ids.h"
#include "model/matcher.h"
#include "model/strings.h"
#include "model/time.h"

namespace culprit {

/// A line of the input. `line` counts from 1 in the file as given, and is 0 in a binary file.
struct Place {
  SourceId source;
  std::uint64_t line = 0;
  std::string text;
  Time time;

  explicit operator bool() const { return source.known(); }
};

/// Clues to who printed something.
struct Identity {
  Rank rank;                  // beyond doubt
  int said_rank = kUnknown;   // from a tag such as "[Rank 1]", which may count within a group
  int local_rank = kUnknown;  // within one launcher
  int task = kUnknown;        // srun's or mpirun's label: a rank or a whole node
  Pid pid;
  int device = kUnknown;
  std::string host;
  std::string label;  // any other name that tells writers apart, such as a container's

  /// Takes over what this one lacks.
  void fill_gaps(const Identity& from);
};

enum class SourceKind : std::uint8_t { log, flight_recorder, ras, core, snapshot, kubernetes };
inline constexpr auto kSourceKindNames =
    word_list("log", "flight-recorder", "ras", "core", "snapshot", "kubernetes");

struct Source {
  std::string name;
  SourceKind kind = SourceKind::log;
  std::uint64_t bytes = 0;
  std::uint64_t lines = 0;
  Identity from_name;
  int attempt = kUnknown;  // torchrun's attempt_N folder
  std::string launcher_folder;
};

struct Progress {
  std::uint64_t lines = 0;
  Time first;
  std::int64_t longest_gap = 0;  // seconds between two stamped lines
  std::string first_text;
  Place last;
};

/// Lines of one source, up to where another run might begin. The analyzer decides whether one does.
struct Part {
  SourceId source;
  std::uint64_t first_line = 1;
  std::uint64_t last_line = 0;  // of output: without blank lines, or prose after a closing code fence
  Time first_time;
  Time last_time;
  Progress progress;
  std::vector<std::pair<Mark, Place>> marks;  // the first of each kind, but the last checkpoint and success
  std::string scheduler_job;
  bool repeats_first_line = false;  // It begins with the same words as its source did.
  bool newest_first = false;
  bool has_kernel_lines = false;
  bool hides_repeats = false;  // Ray drops lines that other ranks also printed.

  /// Null without such a mark.
  [[nodiscard]] const Place* marked(Mark mark) const;
  void add_mark(Mark mark, const Place& place);
};

/// All lines of a part that carry the same clues.
struct Writer {
  int part = 0;
  Identity identity;
  std::uint64_t lines = 0;
  std::uint64_t progress_lines = 0;
  std::vector<Place> last_lines;
  bool runs_launcher = false;
};

/// How a frame came to be known.
enum class Recovered : std::uint8_t {
  printed,
  python,         // from the interpreter's structures, which needs no debug information
  registers,      // the thread's program counter
  unwind_table,   // the binary's call frame information, through libdw
  frame_pointer,  // a guess, where no table covers the code
  return_slot,    // the stack's top or the link register, after a call through a bad pointer
  libunwind,      // where libdw stopped short and libunwind got further
  inlined         // from debug information
};

inline constexpr auto kRecoveredNames = word_list("printed", "python", "registers", "unwind-table",
                                                  "frame-pointer", "return-slot", "libunwind", "inlined");

constexpr std::string_view to_string(Recovered how) {
  return kRecoveredNames.at(static_cast<std::size_t>(how));
}

struct Frame {
  std::string file;
  int line = 0;
  std::string function;
  std::string code;
  std::string module;  // the binary, for native code
  std::uint64_t address = 0;
  Recovered recovered = Recovered::printed;
};

/// Outermost frame first. Equal stacks are stored once.
struct Stack {
  std::vector<Frame> frames;
};

/// Where one thread stood, according to a core or a tool's stack dump.
struct Snapshot {
  int writer = 0;
  int thread = kUnknown;
  bool main = false;
  bool faulted = false;
  bool holds_gil = false;
  int stack = kUnknown;
  std::uint64_t progress_before = 0;
  Place place;
};

/// What keeps a thread from running.
enum class Blocker : std::uint8_t {
  unknown,
  none,
  stopped,
  uninterruptible,  // state D
  file_lock,
  mutex,
  gil,
  futex,  // any other lock, event or condition
  sleep,
  input,
  output,
  child,
  collective,  // Its timeout showed that, after the last sample.
  no_answer,   // Stands for a whole host.
};
inline constexpr auto kBlockerNames =
    word_list("unknown", "none", "stopped", "uninterruptible", "file-lock", "mutex", "gil", "futex", "sleep",
              "input", "output", "child", "collective", "no-answer");

/// How one thread of a running job behaved while it was watched. The snapshot of that thread has its stack.
struct Watch {
  int writer = 0;  // the rank's, also for a thread of its child or of a process whose lock it awaits
  Pid pid;
  int thread = kUnknown;
  std::string name;
  bool leads = false;    // It does its process's work. Under Ray that is not the main thread.
  bool foreign = false;  // Its process holds a lock, and is no part of the job.
  Blocker blocker = Blocker::unknown;
  std::string object;         // that it waits on, such as a path; why a host gave no answer
  int holder = kUnknown;      // the thread or process that it waits for
  std::int64_t taken_at = 0;  // seconds since 1970
  std::int64_t watched_ms = 0;
  std::int64_t still_ms = 0;          // at least; the kernel may know of a longer time than was watched
  std::int64_t sleeps_ms = kUnknown;  // until its sleep ends
  std::int64_t wakes = 0;
  std::string branch;  // a test of the rank around one of its calls: "if rank == 0:"
  std::string loop;    // the innermost loop around them that need not end: "while not done:"

  // Of its whole process, during the last seconds.
  int cpu_percent = 0;
  std::int64_t io_per_second = 0;  // bytes
  bool printed = false;
  std::string remedy;  // if the kernel refused access
  Place place;

  /// Whether it went on during the watch, or the last `ms` of it.
  [[nodiscard]] bool moved_within(std::int64_t ms) const { return still_ms < std::min(watched_ms, ms); }
};

struct RuleHit {
  int rule = 0;
  Captures captures;
  std::size_t length = 0;
  bool names_others = false;
  Place place;
};

/// An exception, or a line on its own (without type or stack).
struct Message {
  Place place;
  std::string type;
  std::string text;
  int stack = kUnknown;
  int native_stack = kUnknown;
  bool wraps_previous = false;  // raised `from` the one before it, not merely while handling it
  std::vector<RuleHit> hits;
};

enum class EventKind : std::uint8_t { line, nccl_warning, python_exception, native_exception };
inline constexpr auto kEventKindNames =
    word_list("line", "nccl-warning", "python-exception", "native-exception");

/// How loudly the printer itself spoke.
enum class Level : std::uint8_t { unstated, warning, error, fatal };
inline constexpr auto kLevelNames = word_list("unstated", "warning", "error", "fatal");

/// Something alarming that one writer printed, with its repeats folded in.
struct Event {
  EventKind kind = EventKind::line;
  Level level = Level::unstated;
  int writer = 0;
  std::vector<Message> chain;  // The exception that began it comes first. Never empty.
  std::uint64_t shape = 0;     // equal for the same message from any process
  std::uint64_t count = 1;
  std::uint64_t first_line = 0;
  std::uint64_t last_line = 0;
  std::uint64_t traceback_line = 0;   // where its traceback starts
  Time next_time;                     // the first stamp at or after its last repeat
  std::uint64_t progress_before = 0;  // the part's progress lines before its last repeat
  int uptime = kUnknown;              // seconds, in dmesg without -T
  bool from_kernel = false;
  bool uncaught = false;   // It ended its process.
  bool caught = false;     // The job may have gone on: a handler printed it, or Kubernetes tried again.
  std::string nccl_trail;  // NCCL's error chain: "file:line -> code", innermost first

  [[nodiscard]] bool is_exception() const {
    return kind == EventKind::python_exception || kind == EventKind::native_exception;
  }
};

/// A version ("version.nccl"), a setting ("setting.NCCL_NET"), "transport" or "world_size"; one per host.
struct Value {
  int writer = 0;
  std::string name;
  std::string value;
  Place place;
};

/// A value whose place is the line from which a part's loss stayed NaN or infinite. It holds the
/// line of progress before that.
inline constexpr const char* kNonFiniteLoss = "non_finite_loss";
/// The first finite loss after a part that ended with such a one.
inline constexpr const char* kFiniteLossAgain = "finite_loss_again";

/// How the command of one `culprit run` ended: a status, or nothing while it runs.
inline constexpr const char* kExitStatus = "exit_status";

inline bool is_about_loss(const Value& value) {
  return value.name == kNonFiniteLoss || value.name == kFiniteLossAgain;
}

/// What a program said in passing, shortly before an error or the end of its log: "Saving model checkpoint".
struct PlainLine {
  int writer = 0;
  std::uint64_t progress_before = 0;
  Place place;
};

struct Interface {
  int writer = 0;
  std::string use;  // bootstrap, socket, rdma or oob
  int position = 0;
  std::string name;
  std::string address;  // for rdma, the link layer
  Place place;
};

/// One process's membership of an NCCL communicator.
struct Communicator {
  int writer = 0;
  std::uint64_t pointer = 0;
  std::uint64_t id = 0;  // 0: not printed
  int rank = kUnknown;
  int size = kUnknown;
  std::uint64_t bus_id = 0;
  bool split = false;
  bool complete = false;
  Place place;
};

/// A launcher's report on one of its workers.
struct WorkerExit {
  int writer = 0;
  Identity worker;
  int code = 0;             // negative: a signal
  bool first = false;       // the one that the launcher noticed first
  bool stopped = false;     // The launcher itself signalled it.
  bool in_summary = false;  // torchrun prints its summary only when it gives up, not when it restarts.
  Pid launcher_pid;
  Time time;  // from the summary
  Place place;
};

/// One start of a container of a Kubernetes pod, or the pod itself if none has started.
struct Container {
  int writer =
      0;  // Its host is the node. Its label is also that of the container's log, in `Source::from_name`.
  std::string pod;
  std::string hostname;  // as its processes print it
  std::string address;
  int member = kUnknown;  // equal for all pods that fill one place in the job; unknown for an init container
  int first_rank = kUnknown;
  int ranks = kUnknown;        // how many it holds
  bool ranks_guessed = false;  // from its index or its GPUs, and not from what the launcher was told
  int restarts = 0;            // before this start
  int exit_code = kUnknown;
  std::string reason;
  Time started;
  Time finished;
};

enum class Witness : std::uint8_t { watchdog, trace, flight_recorder, ras };
inline constexpr auto kWitnessNames = word_list("watchdog", "trace", "flight-recorder", "ras");

/// One collective or point-to-point call.
struct Call {
  std::int64_t sequence = 0;
  std::int64_t order = 0;  // among all calls of the process
  std::string op;
  std::string input;  // sizes, as printed
  std::string output;
  std::string type;
  int peer = kUnknown;  // within the group; for send and recv
  bool point_to_point = false;
  bool pending = false;
  bool started = false;        // on the GPU; shown only with TORCH_NCCL_ENABLE_TIMING
  std::int64_t waited_ms = 0;  // or, in a dump, the time limit
  std::int64_t created_ms = 0;
  int stack = kUnknown;
  Place place;
};

/// Where one process stood in one group.
struct Position {
  int writer = 0;
  Witness witness = Witness::watchdog;
  std::string group;  // empty: not shown
  int group_rank = kUnknown;
  int group_size = kUnknown;
  std::int64_t enqueued = kUnknown;
  std::int64_t completed = kUnknown;  // Gloo and NCCL's trace never show it.
  std::int64_t timed_out_in = kUnknown;
  bool counts_sends = false;  // The dump's counters for this group run ahead of its sequence numbers.
  std::uint64_t pointer = 0;  // a trace's communicator
  bool unresponsive = false;  // RAS could not reach the process.
  std::vector<Call> calls;    // the last few, oldest first
  Place place;
};

struct Group {
  std::string description;
  std::vector<int> ranks;
};

/// What was skipped, cut off or unreadable.
struct Gap {
  enum class Kind : std::uint8_t { incomplete, skipped, unreadable };

  std::string file;
  std::string why;
  Kind kind = Kind::incomplete;
};

/// What a good run of the same job showed.
struct Baseline {
  struct Property {
    std::string name;
    std::string value;
    std::string host;
  };
  std::vector<std::uint64_t> shapes;  // of its messages
  std::vector<Property> properties;
};

/// The verdict that a bundle's sender reached with a rule which may be missing here.
struct SendersVerdict {
  std::string rule;  // empty: there is none
  std::string cause;
  std::string confidence;
  std::string summary;
  std::string action;
  std::vector<int> ranks;
  std::vector<std::string> hosts;
  std::vector<std::string> fixes;
  std::vector<std::string> next_checks;
  Place place;  // that the rule matched
};

/// A field that is added to any fact also goes into model/fact_fields.h and db/fact_tables.h.
struct Facts {
  std::vector<Source> sources;
  std::vector<Part> parts;
  std::vector<Writer> writers;
  std::vector<Stack> stacks;
  std::vector<Snapshot> snapshots;
  std::vector<Watch> watches;
  std::vector<Event> events;
  std::vector<Value> values;
  std::vector<PlainLine> plain_lines;
  std::vector<Interface> interfaces;
  std::vector<Communicator> communicators;
  std::vector<WorkerExit> exits;
  std::vector<Container> containers;
  std::vector<Position> positions;
  std::map<std::string, Group> groups;
  std::vector<Gap> gaps;

  // Given with the input, and stored with it.
  Baseline baseline;
  int chosen_attempt = 0;  // from 1; 0: the last
  std::optional<int> exit_code;
  SendersVerdict senders_verdict;

  [[nodiscard]] const Part& part_of(int writer) const { return parts[writers[writer].part]; }
};

}  // namespace culprit
