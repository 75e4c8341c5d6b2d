#include "tests/parsers/old_reader/block_scanner.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "parsers/text/c10d_line.h"
#include "tests/parsers/old_reader/log_level.h"
#include "tests/parsers/old_reader/mention_filter.h"
#include "tests/parsers/old_reader/prefix.h"
#include "tests/parsers/old_reader/progress_line.h"
#include "tests/parsers/old_reader/repair.h"
#include "tests/parsers/old_reader/stamp.h"

namespace culprit::old {
namespace {

struct Cue {
  std::string_view literal;
  std::uint32_t trait;
};

constexpr auto kCues = std::to_array<Cue>({
    {" nccl info ", kNccl},
    {" nccl warn ", kNccl},
    {" nccl trace ", kNccl},
    {"[rank", kTag},
    {"[default", kTag},
    {"]<std", kTag},
    {"traceback (most recent call last", kTracebackHeader},
    {"file \"", kPythonFrame},
    {"frame #", kNativeFrame},
    {"error", kAlarm},
    {"exception", kAlarm},
    {"fatal", kAlarm},
    {"critical", kAlarm},
    {"panic", kAlarm},
    {" failed", kAlarm},
    {"keyboardinterrupt", kAlarm},
    {"terminate called", kAlarm},
    {"what():", kAlarm},
    {"worknccl(", kWatchdog | kTag},
    {"last enqueued", kWatchdog | kTag},
    {"[pg ", kTag},
    {"distributed/elastic", kLauncher},
    {"distributed.elastic", kLauncher},
    {"distributed/run.py", kLauncher},
    {"distributed.run", kLauncher},
    {"distributed/launch", kLauncher},
    {"distributed.launch", kLauncher},
    {"[launch.py:", kLauncher},
    {"exitcode", kWorkerExit},
    {"(local_rank: ", kWorkerExit},
    {"host      : ", kWorkerExit},
    {"host : ", kWorkerExit},
    {" closing signal", kWorkerExit},
    {"unable to shutdown process", kWorkerExit},
    {") mismatch", kRas},
    {") incomplete", kRas},
    {" operation counts", kRas},
    {"launched up to operation", kRas},
    {"not launched any", kRas},
    {"managed by process", kRas},
    {"the missing rank", kRas},
    {"communicators... (", kRas},
    {"x across cluster]", kHiddenRepeats},
    {"stack trace of the failed collective:", kCallSite},
    {"#0  ", kStackDump},
    {"(lwp ", kStackDump},
    {" - process", kStackDump},
    {" - core", kStackDump},
    {"python v3.", kStackDump},
    {" (active", kStackDump},
    {" (idle)", kStackDump},
    {"traceback for thread", kStackDump},
    {"(most recent call first)", kStackDump},
    {"==== backtrace", kStackDump},
    {"stack trace: ***", kStackDump},
    {" received at time=", kStackDump},
    {"process received signal", kStackDump},
    {"step", kProgress},
    {"iter", kProgress},
    {"epoch", kProgress},
    {"loss", kProgress},
    {"it/s", kProgress},
    {"s/it", kProgress},
    {"key", kSecretName},
    {"pass", kSecretName},
    {"token", kSecretName},
    {"secret", kSecretName},
    {"cred", kSecretName},
    {"auth", kSecretName},
    {"pwd", kSecretName},
    {"bearer", kSecretName},
    {"login", kSecretName},
    {"cookie", kSecretName},
    {"signature", kSecretName},
    {"://", kSecretName},
    {"hf_", kSecretName},
    {"ghp_", kSecretName},
    {"sk-", kSecretName},
    {"akia", kSecretName},
    {"eyj", kSecretName},
});

constexpr std::uint32_t kMayStartInMidLine = kTag | kNccl | kTracebackHeader | kPythonFrame;

// Where another process's line, or the next one after a lost line break, starts around this cue.
std::size_t start_of_glued_line(std::string_view text, const Cue& cue, std::size_t at) {
  if (cue.trait == kNccl) return nccl_prefix_start(text, at);
  if (cue.trait == kTracebackHeader) return text[at] == 'T' ? at : npos;
  if (cue.trait == kPythonFrame)
    return text[at] == 'F' && contains(text.substr(at, 400), "\", line ") ? at : npos;
  if (cue.literal == "]<std") {
    constexpr std::size_t kLongestTag = 300;
    const auto near = last_bytes(text.substr(0, at), kLongestTag);
    if (!contains(near, "[")) return npos;
    at -= near.size() - near.rfind('[');
  }
  return text[at] == '[' && parse_prefix(text.substr(at)).key() != 0 ? at : npos;
}

// Progress lines often hold "tokens: 4096" or "tokenizer", which must not start a search for secrets.
bool may_be_secret_name(std::string_view cue, std::string_view rest) {
  if (cue != "token") return true;
  if (eat(rest, "s")) return rest.size() < 3 || contains_any(rest.substr(0, 6), {"['", "[\"", "='"});
  return !rest.starts_with("iz");
}

void apply_prefix(const Prefix& prefix, bool may_have_clock, Line& line) {
  constexpr std::size_t kStampReach = 56;
  line.body_start = static_cast<std::uint32_t>(prefix.size);
  line.stream = prefix.key();
  if (prefix.from_kernel) line.traits |= kKernel;
  if (const Time time = prefix.time || !may_have_clock ? prefix.time : find_stamp(line.body(), kStampReach)) {
    line.time = time;
    line.collector_time = false;
  }
}

}  // namespace

std::vector<std::string> all_literals(const LineMatcher& rules) {
  std::vector<std::string> literals;
  literals.reserve(kCues.size() + rules.literals().size());
  for (const auto& cue : kCues) literals.emplace_back(cue.literal);
  literals.insert(literals.end(), rules.literals().begin(), rules.literals().end());
  return literals;
}

std::size_t first_rule_literal() { return kCues.size(); }

BlockScanner::BlockScanner(const Prefilter& prefilter, const LineMatcher& rules, bool try_every_rule)
    : scanner_(prefilter),
      rules_(rules),
      try_every_rule_(try_every_rule),
      line_templates_([&rules] { return all_literals(rules); }) {}

const ScannedBlock& BlockScanner::scan(const Block& block) {
  arena_.clear();
  out_.lines.clear();
  out_.details.clear();
  out_.line_breaks = repair_lines(block, arena_, repaired_);
  out_.bytes = block.own.size();
  out_.ends_in_mid_line = !block.own.empty() && !block.own.ends_with('\n');

  template_of_.clear();
  to_learn_.clear();
  for (Line& line : repaired_) template_of_.push_back(try_every_rule_ ? nullptr : read_by_template(line));

  // Lines that lie close together in one buffer are scanned in one go, with what was peeled off them.
  const auto address = [](const char* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
  const auto scannable = [&](std::size_t at) {
    return template_of_[at] == nullptr &&
           address(repaired_[at].text.data()) - address(block.own.data()) < block.own.size();
  };
  for (std::size_t first = 0, end = 1; first < repaired_.size(); first = end++) {
    if (const LineTemplate* line_template = template_of_[first]) {
      finish_piece(repaired_[first], line_template->rule_literals);
      continue;
    }
    while (end < repaired_.size() && scannable(end - 1) && scannable(end)) ++end;
    scan_lines(first, end);
  }
  for (const auto text : to_learn_) learn_template(text);
  return out_;
}

void BlockScanner::scan_lines(std::size_t first, std::size_t end) {
  const char* origin = repaired_[first].text.data();
  scanner_.scan({origin, repaired_[end - 1].text.data() + repaired_[end - 1].text.size()}, hits_);
  auto hit = hits_.cbegin();
  for (auto at = first; at < end; ++at) {
    const Line& line = repaired_[at];
    const auto line_end = static_cast<std::size_t>(line.text.data() - origin) + line.text.size();
    const auto begin = hit;
    while (hit != hits_.cend() && hit->end <= line_end) ++hit;
    add_line(line, {begin, hit}, origin);
  }
}

// A line that fits a template differs from it only in numbers, so only its prefix and time are parsed again.
const LineTemplate* BlockScanner::read_by_template(Line& line) {
  bool worth_learning = false;
  const LineTemplate* line_template = line_templates_.find(line.text, worth_learning);
  if (worth_learning) to_learn_.push_back(line.text);
  if (line_template == nullptr) return nullptr;
  const Prefix prefix = line_template->prefix_size == 0
                            ? Prefix{}
                            : parse_prefix(line.text.substr(0, line_template->prefix_size));
  if (prefix.size != line_template->prefix_size) return nullptr;
  line.traits = line_template->traits;
  apply_prefix(prefix, line_template->has_clock, line);
  return line_template;
}

// Whether text counts as a prefix can depend on its numbers: "[host:3]:" is a rank, but a large number there
// is a pid. So the line is scanned as it is and with every number set to 1, and the template is kept only if
// both scans agree.
void BlockScanner::learn_template(std::string_view text) {
  LineTemplate line_template(text);
  line_template.prefix_size = static_cast<std::uint32_t>(parse_prefix(text).size);
  line_template.has_clock =
      contains(std::string_view(line_template.lowest).substr(line_template.prefix_size), "00:00:00");
  const auto lines = out_.lines.size();
  const auto details = out_.details.size();
  const auto ones = line_template.with_ones();
  bool reusable = true;
  for (const std::string_view instance : {std::string_view(ones), text}) {
    scanner_.scan(instance, hits_);
    add_line({.text = instance}, hits_, instance.data());
    const Prefix alone = parse_prefix(instance.substr(0, line_template.prefix_size));
    reusable = reusable && out_.lines.size() == lines + 1 &&
               out_.lines.back().body_start == line_template.prefix_size &&
               alone.size == line_template.prefix_size && alone.key() == out_.lines.back().stream;
    out_.lines.resize(lines);
    out_.details.resize(details);
  }
  line_template.traits = cue_traits_;
  line_template.rule_literals = rule_literals_;
  for (const auto literal : line_templates_.literals_across_numbers(line_template)) {
    reusable = reusable && literal >= kCues.size();
    line_template.rule_literals.push_back(literal - static_cast<std::uint32_t>(kCues.size()));
  }
  if (reusable) line_templates_.add(text, std::move(line_template));
}

// Splits a line in which several were glued together.
void BlockScanner::add_line(const Line& line, Hits hits, const char* origin) {
  const auto offset = static_cast<std::size_t>(line.text.data() - origin);
  Line piece = line;
  std::size_t start = 0;
  std::size_t body = 0;   // Nothing before it starts a line; found only when it matters.
  bool occupied = false;  // The piece already holds something that begins a line.
  for (const auto& hit : hits) {
    if (hit.literal >= kCues.size()) continue;
    const Cue& cue = kCues[hit.literal];
    if (hit.end < offset + start + cue.literal.size()) continue;
    if ((cue.trait & kMayStartInMidLine) == 0) continue;
    const auto at = hit.end - cue.literal.size() - offset;
    const bool label = (cue.trait & kTag) != 0;
    const bool may_split =
        label || occupied ||
        (cue.trait == kPythonFrame && at > start + 40 && contains(line.text.substr(start, at - start), ". "));
    const auto glued = may_split && at > body ? start_of_glued_line(line.text, cue, at) : npos;
    if (glued != npos && glued > body && body == start) body += parse_prefix(line.text.substr(start)).size;
    if (glued != npos && glued > body) {
      piece.text = line.text.substr(start, glued - start);
      add_piece(piece, hits, origin);
      piece.continues = true;
      start = body = glued;
      occupied = false;
    }
    occupied = occupied || !label;
  }
  piece.text = line.text.substr(start);
  add_piece(piece, hits, origin);
}

void BlockScanner::add_piece(Line line, Hits hits, const char* origin) {
  apply_prefix(parse_prefix(line.text), true, line);
  const auto body = line.body();
  // glog marks errors only by a letter, as in "E0301 10:00:00" or "[F file.cpp:12]".
  if (starts_with_any(body, {"[E", "[F"}) ||
      (body.size() > 5 && (body[0] == 'E' || body[0] == 'F') && is_digit(body[4]))) {
    line.traits |= kAlarm;
  }

  const auto begin = static_cast<std::size_t>(body.data() - origin);
  rule_literals_.clear();
  const auto first = std::ranges::partition_point(hits, [&](const auto& hit) { return hit.end <= begin; });
  for (auto hit = first; hit != hits.end() && hit->end <= begin + body.size(); ++hit) {
    if (hit->literal >= kCues.size()) {
      rule_literals_.push_back(hit->literal - static_cast<std::uint32_t>(kCues.size()));
      continue;
    }
    const Cue& cue = kCues[hit->literal];
    const auto end = hit->end - begin;
    if (cue.trait == kProgress && cue.literal == "loss" && loss_after(body, end) == Loss::non_finite)
      line.traits |= kNonFinite;
    if ((line.traits & cue.trait) == cue.trait || end < cue.literal.size()) continue;
    if (cue.trait == kSecretName && !may_be_secret_name(cue.literal, body.substr(end))) continue;
    if (cue.trait != kProgress || is_progress(body, cue.literal, end)) line.traits |= cue.trait;
  }
  if (try_every_rule_) {
    rule_literals_.resize(rules_.literals().size());
    std::iota(rule_literals_.begin(), rule_literals_.end(), 0U);
  }
  cue_traits_ = line.traits;
  finish_piece(line, rule_literals_);
}

void BlockScanner::finish_piece(Line line, std::span<const std::uint32_t> rule_literals) {
  const auto body = line.body();
  if ((line.traits & (kNccl | kTag)) != 0 || !rule_literals.empty()) add_detail(line, rule_literals);
  // An error such as "RuntimeError: loss is NaN at step 120" does not count as progress.
  if ((line.traits & (kAlarm | kPythonFrame | kNccl)) != 0 && (line.traits & kProgress) != 0 &&
      ((line.traits & kAlarm) == 0 || level_of(body) >= Level::error || (line.traits & kMatched) != 0 ||
       contains(body, "Error"))) {
    line.traits &= ~kProgress;
  }
  out_.lines.push_back(line);
}

void BlockScanner::add_detail(Line& line, std::span<const std::uint32_t> rule_literals) {
  const auto body = line.body();
  LineDetail detail;
  if ((line.traits & kNccl) != 0) detail.nccl = parse_nccl_line(body);
  if (detail.nccl && detail.nccl->pid == kUnknown && is_mention(body, body.find(" NCCL ") + 1))
    detail.nccl.reset();
  if ((line.traits & kTag) != 0 && !detail.nccl) detail.said_rank = rank_in_tag(body);
  if (!rule_literals.empty()) {
    rules_.match(body, rule_literals, detail.nccl && !detail.nccl->warning, detail.matches);
    std::erase_if(detail.matches,
                  [&](const Match& match) { return !detail.nccl && is_mention(body, match.begin); });
    if (!detail.matches.empty()) line.traits |= kMatched;
  }
  if (!detail.nccl && detail.said_rank == kUnknown && detail.matches.empty()) return;
  line.detail = static_cast<std::int32_t>(out_.details.size());
  out_.details.push_back(std::move(detail));
}

}  // namespace culprit::old
