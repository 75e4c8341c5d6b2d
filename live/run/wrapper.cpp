// relay ── watcher ── command
//
// The relay is the process that the caller started. It passes output, signals and the status on, and does
// nothing else, so that nothing else can fail in it. The watcher reads the ranks, which Yama allows only to
// an ancestor. If it dies, the command becomes the relay's child. All three stay in the caller's process
// group.
#include "live/run/wrapper.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <set>

#include "live/command.h"
#include "live/proc.h"
#include "live/run/relay.h"

namespace culprit {
namespace {

constexpr int kCannotRun = 126;

struct Inherited {
  sigset_t mask{};
  sighandler_t on_child = SIG_DFL;
};

sigset_t all_signals() {
  sigset_t all;
  sigfillset(&all);
  return all;
}

[[noreturn]] void become(const std::vector<std::string>& command, const Inherited& inherited) {
  std::signal(SIGCHLD, inherited.on_child);
  sigprocmask(SIG_SETMASK, &inherited.mask, nullptr);
  execvp(command.front().c_str(), pointers_to(command).data());
  const int error = errno;
  dprintf(STDERR_FILENO, "%s: %s\n", command.front().c_str(),
          error == ENOENT ? "command not found" : std::strerror(error));
  _exit(error == ENOENT ? CommandResult::kNotFound : kCannotRun);
}

// A signal that reaches the watcher passes for one that the command got too. So `pkill` must match the
// watcher exactly where it matches the command.
void rename_watcher(const std::vector<std::string>& command) {
  prctl(PR_SET_NAME, "hang-watch");
  const auto stat = read_whole_file("/proc/self/stat");
  const auto fields = words_in(after(stat, ")"));
  if (fields.size() < 47) return;
  auto* arguments =
      reinterpret_cast<char*>(to_number(fields[45]));  // NOLINT(performance-no-int-to-ptr): from the kernel
  const auto room = to_number(fields[46]) - to_number(fields[45]);
  std::string title = "hang-watch:";
  for (const auto& word : command) title.append(" ").append(word);
  std::memset(arguments, 0, room);
  title.copy(arguments, room - 1);
}

void note_signals(SharedState& shared, pid_t relay) {
  for (const sigset_t all = all_signals();;) {
    if (const int signal = sigwaitinfo(&all, nullptr); signal > 0)
      shared.got_signal.at(signal) = Clock::now();
    if (getppid() == relay) continue;
    // Only SIGKILL ends the relay, and that was meant for the command.
    kill(shared.command, SIGKILL);
    _exit(0);
  }
}

// A shell must see its job stop and go on. A SIGSTOP from elsewhere is a hang, which the watcher has to
// report.
void mirror_stop(pid_t command, pid_t relay) {
  siginfo_t info{};
  if (waitid(P_PID, command, &info, WSTOPPED | WCONTINUED | WNOHANG) != 0 || info.si_pid == 0) return;
  const File terminal(open("/dev/tty", O_RDONLY | O_CLOEXEC));
  const bool is_job_control =
      info.si_status != SIGSTOP || tcgetpgrp(terminal.descriptor()) == getpgid(command);
  if (info.si_code == CLD_CONTINUED || is_job_control)
    kill(relay, info.si_code == CLD_CONTINUED ? SIGCONT : SIGSTOP);
}

// The command stays unreaped, so that the relay gets its status also if this process dies at the wrong
// moment.
int wait_for_command(pid_t command, pid_t relay) {
  for (;;) {
    siginfo_t info{};
    if (waitid(P_ALL, 0, &info, WEXITED | WSTOPPED | WCONTINUED | WNOWAIT | __WNOTHREAD) != 0 ||
        info.si_code == CLD_TRAPPED) {
      std::this_thread::sleep_for(Milliseconds(5));
    } else if (info.si_pid != command) {
      waitpid(info.si_pid, nullptr, WNOHANG | WUNTRACED | WCONTINUED);
    } else if (info.si_code == CLD_STOPPED || info.si_code == CLD_CONTINUED) {
      mirror_stop(command, relay);
    } else {
      return info.si_code == CLD_EXITED ? W_EXITCODE(info.si_status, 0) : info.si_status;
    }
  }
}

[[noreturn]] void be_watcher(SharedState& shared, pid_t relay,
                             const std::function<void(SharedState&)>& watch) {
  replace_with_null(STDIN_FILENO);
  replace_with_null(STDOUT_FILENO);
  start_detached([&, relay] { note_signals(shared, relay); });
  start_detached([&] { watch(shared); });
  const int status = wait_for_command(shared.command, relay);
  shared.has_ended = true;
  for (const auto start = Clock::now(); shared.is_busy && ms_since(start) < 20'000;)
    std::this_thread::sleep_for(Milliseconds(10));
  shared.wait_status = status;
  kill(relay,
       SIGCONT);  // It may be stopped, and a thread that is stuck in the kernel would delay the SIGCHLD.
  _exit(0);
}

// The terminal, killpg and Slurm signal every process, and the command must not get a signal twice.
bool was_sent_to_all(const siginfo_t& info, const SharedState& shared, pid_t watcher) {
  if (info.si_code == SI_KERNEL) return info.si_signo != SIGHUP || getsid(0) != getpid();
  std::this_thread::sleep_for(Milliseconds(4));
  const auto pending = to_number(field_of(read_whole_file(proc_path(watcher, "status")), "ShdPnd"), 16);
  std::this_thread::sleep_for(Milliseconds(1));
  return (pending >> (info.si_signo - 1) & 1U) != 0 || ms_since(shared.got_signal.at(info.si_signo)) < 100;
}

void forward(const siginfo_t& info, const SharedState& shared, pid_t watcher) {
  for (int tries = 0; shared.command == 0 && tries < 1000; ++tries)
    std::this_thread::sleep_for(Milliseconds(1));
  const pid_t command = shared.command;
  if (command <= 0) return;
  if (info.si_signo == SIGWINCH || !was_sent_to_all(info, shared, watcher)) {
    kill(command, info.si_signo);
  } else if (getpgid(command) == command && getpgrp() == getpid()) {
    kill(-command, info.si_signo);  // Without us it would have led our group, and not have left it.
  }
}

/// A command such as `timeout` makes a process group of its own, which then needs the terminal.
class Foreground {
 public:
  ~Foreground() {
    if (given_to_ != 0 && tcgetpgrp(terminal_.descriptor()) == given_to_)
      tcsetpgrp(terminal_.descriptor(), getpid());
  }

  [[nodiscard]] bool has_terminal() const { return static_cast<bool>(terminal_); }

  void follow(pid_t command) {
    if (command <= 0 || getpgid(command) != command || tcgetpgrp(terminal_.descriptor()) != getpid() ||
        tcsetpgrp(terminal_.descriptor(), command) != 0)
      return;
    given_to_ = command;
    kill(-command, SIGCONT);  // It may have tried to read already.
  }

 private:
  File terminal_{open("/dev/tty", O_RDONLY | O_CLOEXEC)};
  pid_t given_to_ = 0;
};

// That puts their processor time on our account, where `time` and schedulers look for it. The command becomes
// our child only once the watcher is gone.
void reap(pid_t command, pid_t watcher) {
  for (const auto start = Clock::now(); waitpid(command, nullptr, WNOHANG) <= 0 && ms_since(start) < 500;)
    std::this_thread::sleep_for(Milliseconds(1));
  waitpid(watcher, nullptr, WNOHANG);
}

int relay_signals(SharedState& shared, const Relay& relay, pid_t watcher) {
  Foreground foreground;
  const timespec tick{.tv_sec = foreground.has_terminal() ? 0 : 3600, .tv_nsec = 50'000'000};
  bool watcher_lives = true;
  for (const sigset_t all = all_signals();; foreground.follow(shared.command)) {
    siginfo_t info{};
    const int signal = sigtimedwait(&all, &info, &tick);
    for (int status = 0, child = 0; signal == SIGCHLD && (child = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (child == shared.command) return status;
      if (child == watcher && shared.command == 0) return W_EXITCODE(kCannotRun, 0);
      watcher_lives = watcher_lives && child != watcher;
    }
    if (shared.wait_status >= 0) {
      reap(shared.command, watcher);
      return shared.wait_status;
    }
    if (signal <= 0 || signal == SIGCHLD || info.si_pid == getpid() || info.si_pid == watcher) continue;
    if (signal == SIGTERM || signal == SIGINT || signal == SIGHUP || signal == SIGUSR1)
      shared.last_ending_signal = Clock::now();
    if (signal == SIGWINCH) relay.copy_window_size();
    forward(info, shared, watcher);
    if (!watcher_lives && signal == SIGTSTP) raise(SIGSTOP);
  }
}

// By default a thread's stack is as large as `ulimit -s`, which jobs set to more than can be had.
void limit_stacks_of_threads() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::size_t{8} << 20U);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
}

std::vector<int> list_descendants() {
  const auto all = list_processes();
  std::set<int> found{getpid()};
  std::vector<int> alive;
  for (std::size_t known = 0; known != found.size();) {
    known = found.size();
    for (const TaskStat& process : all) {
      if (found.contains(process.parent) && found.insert(process.id).second && !process.is_dead())
        alive.push_back(process.id);
    }
  }
  return alive;
}

}  // namespace

int Wrapped::exit_status() const {
  return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

Wrapped run_wrapped(const std::vector<std::string>& command, const std::string& copy_path,
                    SecretTest is_secret, const std::function<void(SharedState&)>& watch) {
  limit_stacks_of_threads();
  Inherited inherited;
  const sigset_t all = all_signals();
  sigprocmask(SIG_SETMASK, &all, &inherited.mask);
  inherited.on_child = std::signal(SIGCHLD, SIG_DFL);
  void* memory =
      mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) become(command, inherited);
  SharedState& shared = *new (memory) SharedState{.last_output = Clock::now()};
  Relay relay;
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t relay_pid = getpid();
  const pid_t watcher = fork();
  if (watcher < 0) become(command, inherited);
  if (watcher == 0) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGCHLD);
    const pid_t child = fork();
    if (child == 0) {
      relay.redirect();
      become(command, inherited);
    }
    if (child < 0) _exit(kCannotRun);
    shared.command = child;
    relay.close();
    rename_watcher(command);
    be_watcher(shared, relay_pid, watch);
  }
  OutputCopy copy(copy_path, is_secret);
  relay.start(shared, copy);
  const int status = relay_signals(shared, relay, watcher);
  // From here on Ctrl-C ends this process. One that came with the command's end has been answered.
  for (const timespec now{}; sigtimedwait(&all, nullptr, &now) > 0;) {
  }
  std::signal(SIGPIPE, SIG_IGN);
  pthread_sigmask(SIG_SETMASK, &inherited.mask, nullptr);
  relay.finish(shared);
  return {status, shared.killed_job, shared.output_error, copy.finish()};
}

void exit_on_signal_with(int status) {
  static int kept = 0;
  kept = status;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2})
    std::signal(signal, [](int) { _exit(kept); });
}

void run_isolated(Milliseconds limit, const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    work();
    _exit(0);
  }
  for (const auto end = Clock::now() + limit; child > 0 && waitpid(child, nullptr, WNOHANG) == 0;) {
    if (Clock::now() > end) return kill(child, SIGKILL), void();
    std::this_thread::sleep_for(Milliseconds(2));
  }
}

void exit_like(int wait_status) {
  if (WIFSIGNALED(wait_status)) {
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    prctl(PR_SET_DUMPABLE, 0);  // A core_pattern with a pipe ignores the limit.
    std::signal(WTERMSIG(wait_status), SIG_DFL);
    const sigset_t all = all_signals();
    pthread_sigmask(SIG_UNBLOCK, &all, nullptr);
    raise(WTERMSIG(wait_status));
  }
  _exit(Wrapped{wait_status}.exit_status());
}

void end_descendants(SharedState& shared) {
  constexpr std::int64_t kGraceMs = 10'000;
  shared.killed_job = true;
  for (const int pid : list_descendants()) {
    kill(pid, SIGTERM);
    kill(pid, SIGCONT);
  }
  for (const auto start = Clock::now(); ms_since(start) < kGraceMs && !list_descendants().empty();)
    std::this_thread::sleep_for(Milliseconds(100));
  for (const int pid : list_descendants()) kill(pid, SIGKILL);
}

}  // namespace culprit
