// Threads take tasks in turn: a segment of a log, or a whole dump or core. Each works on its task alone. A
// log's segments are then merged in their order, and the finished sources join the job's facts in theirs. So
// nothing depends on timing.
#include "parsers/read_job.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <thread>

#include "model/error.h"
#include "parsers/in_order.h"
#include "parsers/input/path_clues.h"
#include "parsers/kubernetes/add_objects.h"
#include "parsers/open_logs.h"
#include "parsers/text/cues.h"
#include "parsers/text/log_assembler.h"
#include "parsers/text/segment_scanner.h"
#include "parsers/whole_files.h"

namespace culprit {
namespace {

// The merge pays for each writer of each segment, so a large log needs large segments. A short one is better
// shared out in small ones.
std::size_t segment_size_at(std::uint64_t offset) {
  constexpr std::uint64_t kSmallest = std::uint64_t{1} << 20U;
  constexpr std::uint64_t kLargest = std::uint64_t{3} << 20U;
  return std::clamp(offset / 8, kSmallest, kLargest);
}

/// The memory that one task works in.
struct Workspace {
  std::string buffer;
  Segment segment;

  [[nodiscard]] bool is_small() const {
    return buffer.capacity() < 2U << 20U && segment.details.size() < 4096;
  }
  /// Whether copying its writers' last lines would be much of the merge's work.
  [[nodiscard]] bool is_worth_holding() const {
    return segment.writers.size() * 64 > segment.lines.size() && segment.detail_count < 1024;
  }
};

/// The forms of lines that a thread has learned, and memory. In a batch, the next job needs both again.
struct WorkerScratch {
  WorkerScratch(const Prefilter& prefilter, const LineMatcher& rules, Shortcuts shortcuts)
      : made_for(prefilter.id(), &rules, shortcuts), scanner(prefilter, rules, shortcuts) {}

  std::tuple<std::uint64_t, const LineMatcher*, Shortcuts> made_for;
  SegmentScanner scanner;
  std::unique_ptr<Workspace> spare;
};

struct Task;

/// A log that is being read.
struct Log {
  Input input;
  std::optional<FileRange> file;
  std::optional<BlockReader> stream;  // if it is no plain file
  std::uint64_t next_offset = 0;
  std::uint64_t segments = 0;

  InOrder<std::unique_ptr<Task>> merges;
  OpenLogs::Log read;
  std::unique_ptr<Workspace> held;  // of the last segment, beside those that the threads share
  std::string fault;
  std::atomic<bool> refused = false;
};

struct Task {
  std::uint64_t ticket = 0;  // within the job
  std::unique_ptr<Workspace> workspace;
  std::optional<WholeFile> whole_file;

  Log* log = nullptr;
  std::uint64_t number = 0;  // within the log
  std::uint64_t from = 0;
  std::uint64_t to = 0;
  bool ends_log = false;
  Block block;
  std::uint64_t bytes = 0;
  std::string fault;
};

class Pipeline {
 public:
  Pipeline(const std::vector<InputSpec>& inputs, const Prefilter& prefilter, const LineMatcher& rules,
           const ReadOptions& options)
      : prefilter_(prefilter), rules_(rules), options_(options), queue_(inputs, skipped_) {}

  Reading run() {
    if (scratch().spare) free_.push_back(std::move(scratch().spare));
    work(true);
    helpers_.clear();
    if (options_.on_end) options_.on_end();
    if (failure_) std::rethrow_exception(failure_);
    if (!free_.empty() && free_.back()->is_small()) scratch().spare = std::move(free_.back());
    builder_.finish();
    facts_.gaps.insert(facts_.gaps.begin(), skipped_.begin(), skipped_.end());
    if (!objects_.empty()) add_kubernetes_objects();
    return {std::move(facts_), std::move(bundles_)};
  }

 private:
  using TaskPointer = std::unique_ptr<Task>;

  // They come last, since they are joined with all logs and with each other.
  void add_kubernetes_objects() {
    if (options_.on_variables) options_.on_variables(objects_.variables);
    Prefilter::Scanner scanner(prefilter_);
    const auto match = [&](std::string_view line) {
      std::vector<Match> matches;
      rules_.match(line, find_rule_literals(line, scanner), false, matches);
      return matches;
    };
    const auto read = [&](const std::vector<InputSpec>& logs) {
      return read_job(logs, prefilter_, rules_, {.on_lines = options_.on_lines}).facts;
    };
    kubernetes::add_objects(std::move(objects_), {match, read}, facts_);
  }

  WorkerScratch& scratch() {
    thread_local std::unique_ptr<WorkerScratch> own;
    if (!own || own->made_for != std::tuple(prefilter_.id(), &rules_, options_.shortcuts))
      own = std::make_unique<WorkerScratch>(prefilter_, rules_, options_.shortcuts);
    return *own;
  }

  void work(bool first_thread) {
    try {
      while (auto task = take()) {
        // A paste is one task, and not worth a thread.
        if (first_thread && helpers_.empty() &&
            (task->ticket > 0 || (task->log != nullptr && !task->ends_log)))
          start_helpers();
        if (task->whole_file) {
          task->whole_file->parse(task->workspace->buffer, options_.cores);
          task->bytes = task->whole_file->bytes();
          join_in_turn(std::move(task));
        } else {
          scan(*task);
          merge_in_turn(std::move(task));
        }
      }
    } catch (...) {
      const std::scoped_lock lock(workspaces_);
      if (!failure_) failure_ = std::current_exception();
      workspace_freed_.notify_all();
    }
  }

  void start_helpers() {
    constexpr unsigned kMostUseful = 16;  // Beyond this the merge and the analysis are the limit.
    const unsigned threads = options_.threads != 0 ? options_.threads : std::min(usable_cpus(), kMostUseful);
    {
      const std::scoped_lock lock(workspaces_);
      // With some to spare, a thread goes on while its segment waits for an earlier one.
      unused_ += threads + threads / 2 - 1;
    }
    for (unsigned count = 1; count < threads; ++count) helpers_.emplace_back([this] { work(false); });
  }

  // Null once a thread has failed.
  std::unique_ptr<Workspace> take_workspace() {
    std::unique_lock lock(workspaces_);
    workspace_freed_.wait(lock, [&] { return unused_ > 0 || failure_; });
    if (failure_) return nullptr;
    --unused_;
    if (free_.empty()) return std::make_unique<Workspace>();
    auto workspace = std::move(free_.back());
    free_.pop_back();
    return workspace;
  }

  void free_workspace(Task& task) {
    const std::scoped_lock lock(workspaces_);
    if (task.workspace) free_.push_back(std::move(task.workspace));
    ++unused_;
    workspace_freed_.notify_one();
  }

  TaskPointer take() {
    auto task = std::make_unique<Task>(Task{.workspace = take_workspace()});
    if (!task->workspace) return nullptr;
    const std::scoped_lock lock(reading_);
    if (current_ == nullptr) {
      auto input = next_input();
      if (!input) {
        free_workspace(*task);
        return nullptr;
      }
      if (input->format == Format::text) {
        open(std::move(*input));
      } else {
        task->whole_file.emplace(*input, task->workspace->buffer);
      }
    }
    if (current_ != nullptr) take_segment(*task);
    task->ticket = next_ticket_++;
    return task;
  }

  std::optional<Input> next_input() {
    for (;;) {
      auto input = queue_.next();
      if (input && input->format == Format::kubernetes) {
        objects_.add(std::move(input->objects));
        continue;
      }
      if (!input || input->format != Format::bundle_facts) return input;
      try {
        bundles_.push_back({input->name, read_bundle_facts(*input), input->found_in_folder});
      } catch (const Error& error) {
        skipped_.push_back({input->name, error.reason});
      }
    }
  }

  void open(Input input) {
    const std::scoped_lock lock(logs_mutex_);
    Log& log = *logs_.emplace_back(std::make_unique<Log>());
    current_ = &log;
    log.input = std::move(input);
    log.file = log.input.bytes->take_rest_of_file();
    if (!log.file) log.stream.emplace(*log.input.bytes);
    if (stays_open(log)) log.read = options_.open_logs->take(log.input.name, *log.file);
    log.next_offset = log.read.offset;
  }

  [[nodiscard]] bool stays_open(const Log& log) const { return options_.open_logs != nullptr && log.file; }

  void take_segment(Task& task) {
    Log& log = *(task.log = current_);
    task.number = log.segments++;
    task.from = log.next_offset;
    task.to = task.from + (options_.segment_size != 0 ? options_.segment_size : segment_size_at(task.from));
    if (log.file) {
      // The end of a log that stays open will be read again, so it is a short segment of its own.
      const auto tail = log.file->size - std::min<std::uint64_t>(log.file->size, 2 * Block::kMargin);
      if (stays_open(log) && task.from < tail) task.to = std::min(task.to, tail);
      task.ends_log = task.to >= log.file->size || log.refused;
    } else {
      task.block = log.stream.value().next(task.to - task.from, task.workspace->buffer);
      task.ends_log = task.block.last;
      if (task.ends_log) {
        task.fault = log.input.bytes->fault();
        log.input.bytes.reset();  // It may be part of an archive, which is about to move on.
      }
    }
    log.next_offset = task.to;
    if (task.ends_log) current_ = nullptr;
  }

  void scan(Task& task) {
    try {
      if (task.log->file)
        task.block = read_block(*task.log->file, task.from, task.to, task.workspace->buffer);
    } catch (const Error& error) {
      task.fault = error.reason;
    }
    task.bytes = task.block.own.size();
    if (task.log->refused) task.block.own = {};
    scratch().scanner.scan(task.block, task.workspace->segment);
  }

  // Different logs merge at the same time, unless somebody wants to see all lines in their order.
  void merge_in_turn(TaskPointer task) {
    if (options_.on_lines) return join_in_turn(std::move(task));
    const auto number = task->number;
    auto& merges = task->log->merges;
    std::vector<TaskPointer> last;
    merges.put(number, std::move(task), [&](TaskPointer due) {
      merge(*due);
      // Joining the last task deletes the log, and with it the queue.
      due->ends_log ? last.push_back(std::move(due)) : join_in_turn(std::move(due));
    });
    if (!last.empty()) join_in_turn(std::move(last.front()));
  }

  void merge(Task& task) {
    Log& log = *task.log;
    auto& assembler = log.read.assembler;
    if (!assembler) {
      Source source{.name = log.input.name};
      read_path_clues(source);
      assembler = std::make_shared<LogAssembler>(std::move(source));
    }
    if (stays_open(log) && !assembler->is_provisional() &&
        (task.block.near_end || task.ends_log || !task.fault.empty())) {
      assembler->begin_provisional();
      log.read.offset = task.from;
    }
    for (Segment& segment = task.workspace->segment;; scratch().scanner.scan(task.block, segment)) {
      assembler->add(segment);
      // The rest of a refused log may still show what is secret.
      log.refused = assembler->refused() && !options_.on_lines;
      const bool is_done = task.block.own.empty() || log.refused;
      if (options_.on_lines) options_.on_lines(segment, is_done && task.ends_log);
      if (is_done) break;
      assembler->release_segment();
    }
    if (!task.ends_log && task.workspace->is_worth_holding()) {
      log.held.swap(task.workspace);
    } else {
      assembler->release_segment();
      log.held.reset();
    }
    if (log.fault.empty()) log.fault = task.fault;
    free_workspace(task);
    if (!task.ends_log) return;
    assembler->finish();
    if (stays_open(log)) options_.open_logs->keep(log.input.name, log.file.value(), log.read);
    // Thousands of short logs may wait for a long one, and must not keep their files open.
    log.input.bytes.reset();
  }

  void join_in_turn(TaskPointer task) {
    const auto ticket = task->ticket;
    joins_.put(ticket, std::move(task), [&](TaskPointer due) {
      bytes_read_ += due->bytes;
      if (options_.on_progress) options_.on_progress(bytes_read_);
      if (due->whole_file) {
        std::move(*due->whole_file).add_to(builder_);
        return free_workspace(*due);
      }
      if (options_.on_lines) merge(*due);
      if (due->ends_log) join(*due->log);
    });
  }

  void join(Log& log) {
    log.read.assembler->hand_over(builder_);
    if (!log.fault.empty()) facts_.gaps.push_back({log.input.name, log.fault});
    const std::scoped_lock lock(logs_mutex_);
    logs_.pop_front();
  }

  const Prefilter& prefilter_;
  const LineMatcher& rules_;
  const ReadOptions& options_;

  std::mutex reading_;
  std::vector<Gap> skipped_;
  InputQueue queue_;
  Log* current_ = nullptr;
  std::uint64_t next_ticket_ = 0;
  std::vector<FoundBundle> bundles_;
  kubernetes::Objects objects_;

  std::mutex logs_mutex_;
  std::deque<std::unique_ptr<Log>> logs_;

  std::mutex workspaces_;
  std::condition_variable workspace_freed_;
  unsigned unused_ = 1;  // how many more may be in use
  std::vector<std::unique_ptr<Workspace>> free_;
  std::exception_ptr failure_;

  InOrder<TaskPointer> joins_;
  std::uint64_t bytes_read_ = 0;
  Facts facts_;
  FactBuilder builder_{facts_};

  std::vector<std::jthread> helpers_;
};

}  // namespace

unsigned usable_cpus() {
  cpu_set_t cpus;
  return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? std::max(CPU_COUNT(&cpus), 1) : 1;
}

Reading read_job(const std::vector<InputSpec>& inputs, const Prefilter& prefilter, const LineMatcher& rules,
                 const ReadOptions& options) {
  return Pipeline(inputs, prefilter, rules, options).run();
}

}  // namespace culprit
