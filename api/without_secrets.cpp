#include "api/without_secrets.h"

#include "api/secret_watch.h"
#include "parsers/input/input_queue.h"
#include "parsers/text/prefix.h"
#include "parsers/text/repair.h"
#include "report/redaction/redactor.h"

namespace culprit {
namespace {

// Colours, envelopes and wrapping may hide a secret, so a line that holds one is stored as the parser repairs
// it. Empty lines stand for those that were joined to it, and all others keep their numbers.
std::string text_without_secrets(std::string_view text, Secrets& secrets) {
  TextArena arena;
  std::vector<Line> storage;
  const auto lines = repair_lines({.own = text, .last = true}, arena, storage).lines;
  std::string whole;
  for (const Line& line : lines) append_without_prefix(whole, line.text, parse_prefix(line.text).size);
  secrets.learn(whole);

  const auto given = split(text, '\n');
  std::vector<std::optional<std::string>> repaired(given.size());
  std::vector<bool> has_secret(given.size());
  for (const Line& line : lines) {
    const auto at = std::min<std::size_t>(line.number, given.size() - 1);
    const auto clean = secrets.none_found() ? std::string(line.text) : secrets.clean(line.text);
    repaired[at] = repaired[at] ? *repaired[at] + "\r" + clean : clean;
    if (clean != line.text) has_secret[at] = true;
  }
  // A terminal's pieces follow the line that they belong to, and a container runtime's precede it.
  const auto spread = [&](std::size_t from, std::size_t to) {
    if (has_secret[from] && !repaired[to]) has_secret[to] = true;
  };
  for (std::size_t at = 1; at < given.size(); ++at) spread(at - 1, at);
  for (auto at = given.size() - 1; at > 0; --at) {
    if (contains(given[at - 1], " P ") || given[at - 1].starts_with('{')) spread(at, at - 1);
  }
  std::string out;
  for (std::size_t at = 0; at < given.size(); ++at) {
    // An envelope has other fields than the text.
    const bool use_repaired = has_secret[at] || repaired[at] == given[at];
    out.append(at > 0 ? "\n" : "")
        .append(use_repaired ? repaired[at].value_or("") : secrets.clean(given[at]));
  }
  return out;
}

}  // namespace

void remove_secrets(Replay& replay) {
  std::vector<std::string*> texts{&replay.summary};
  for (auto& difference : replay.differences) texts.push_back(&difference);
  for (ArmResult& arm : replay.arms) texts.insert(texts.end(), {&arm.summary, &arm.evidence});
  Secrets secrets;
  for (const std::string* text : texts) secrets.learn(*text);
  for (std::string* text : texts) *text = secrets.clean(*text);
}

std::vector<InputSpec> without_secrets(const InputSpec& paste, Secrets& secrets) {
  std::vector<InputSpec> texts;
  std::vector<Gap> already_reported;
  InputQueue queue({paste}, already_reported);
  while (const auto input = queue.next()) {
    if (input->format == Format::core || input->format == Format::bundle_facts) continue;
    const auto bytes = read_all(*input->bytes, input->name);
    auto clean = input->format == Format::text ? text_without_secrets(bytes, secrets) : secrets.clean(bytes);
    // A pickle would not survive a change.
    if (input->format != Format::recorder_pickle || clean == bytes)
      texts.push_back({input->name, std::move(clean)});
  }
  return texts;
}

}  // namespace culprit
