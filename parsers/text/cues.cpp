#include "parsers/text/cues.h"

#include <algorithm>
#include <array>

#include "parsers/text/nccl_line.h"
#include "parsers/text/prefix.h"
#include "parsers/text/progress_line.h"

namespace culprit {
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
    {"# thread ", kStackDump},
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

}  // namespace

std::vector<std::string> all_literals(const LineMatcher& rules) {
  std::vector<std::string> literals;
  literals.reserve(kCues.size() + rules.literals().size());
  for (const auto& cue : kCues) literals.emplace_back(cue.literal);
  literals.insert(literals.end(), rules.literals().begin(), rules.literals().end());
  return literals;
}

std::size_t first_rule_literal() { return kCues.size(); }

std::vector<std::uint32_t> find_rule_literals(std::string_view line, Prefilter::Scanner& scanner) {
  std::vector<Prefilter::Hit> hits;
  scanner.scan(line, hits);
  std::vector<std::uint32_t> found;
  for (const Prefilter::Hit hit : hits) {
    if (hit.literal >= first_rule_literal())
      found.push_back(static_cast<std::uint32_t>(hit.literal - first_rule_literal()));
  }
  return found;
}

void find_glued_lines(std::string_view text, Hits hits, std::vector<std::size_t>& starts) {
  constexpr std::uint32_t kMayStartInMidLine = kTag | kNccl | kTracebackHeader | kPythonFrame;
  const auto offset = static_cast<std::size_t>(text.data() - hits.origin);
  std::size_t start = 0;
  std::size_t body = 0;   // Nothing before it starts a line; found only when it matters.
  bool occupied = false;  // The piece already holds something that begins a line.
  starts.clear();
  for (const auto& hit : hits.all) {
    if (hit.literal >= kCues.size()) continue;
    const Cue& cue = kCues[hit.literal];
    if (hit.end < offset + start + cue.literal.size() || (cue.trait & kMayStartInMidLine) == 0) continue;
    const auto at = hit.end - cue.literal.size() - offset;
    const bool label = (cue.trait & kTag) != 0;
    const bool may_split =
        label || occupied ||
        (cue.trait == kPythonFrame && at > start + 40 && contains(text.substr(start, at - start), ". "));
    const auto glued = may_split && at > body ? start_of_glued_line(text, cue, at) : npos;
    if (glued != npos && glued > body && body == start) body += parse_prefix(text.substr(start)).size;
    if (glued != npos && glued > body) {
      starts.push_back(glued);
      start = body = glued;
      occupied = false;
    }
    occupied = occupied || !label;
  }
}

std::uint32_t traits_of(std::string_view body, Hits hits, std::vector<std::uint32_t>& rule_literals) {
  // glog marks errors only by a letter, as in "E0301 10:00:00" or "[F file.cpp:12]".
  const bool marked = starts_with_any(body, {"[E", "[F"}) ||
                      (body.size() > 5 && (body[0] == 'E' || body[0] == 'F') && is_digit(body[4]));
  std::uint32_t traits = marked ? kAlarm : 0U;
  const auto begin = static_cast<std::size_t>(body.data() - hits.origin);
  rule_literals.clear();
  const auto first =
      std::ranges::partition_point(hits.all, [&](const auto& hit) { return hit.end <= begin; });
  for (auto hit = first; hit != hits.all.end() && hit->end <= begin + body.size(); ++hit) {
    if (hit->literal >= kCues.size()) {
      rule_literals.push_back(hit->literal - static_cast<std::uint32_t>(kCues.size()));
      continue;
    }
    const Cue& cue = kCues[hit->literal];
    const auto end = hit->end - begin;
    if (cue.trait == kProgress && cue.literal == "loss" && loss_after(body, end) == LossValue::non_finite)
      traits |= kNonFinite;
    if ((traits & cue.trait) == cue.trait || end < cue.literal.size()) continue;
    if (cue.trait == kSecretName && !may_be_secret_name(cue.literal, body.substr(end))) continue;
    if (cue.trait != kProgress || is_progress(body, cue.literal, end)) traits |= cue.trait;
  }
  return traits;
}

}  // namespace culprit
