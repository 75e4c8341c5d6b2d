#include "tests/parsers/old_reader/mention_filter.h"

#include <re2/re2.h>

#include "model/strings.h"

namespace culprit::old {
namespace {

using View = std::string_view;

re2::StringPiece piece(View text) { return {text.data(), text.size()}; }

// Latin-1, so that invalid UTF-8 is just more bytes.
RE2 pattern(const char* text) { return {text, RE2::Latin1}; }

bool is_code(View lead) {
  static const RE2 statement = pattern(
      R"(^\s*(?:(?:raise|elif|except|assert|return|def|import|grep|egrep|echo)\s|if\s.*["']|# |// |\$ |\+ (?:echo|grep)|)"
      R"((?:-+> )?\s*\d+\s+(?:raise|if|assert)\s|│))"
      R"(|\braise [\w.]+\(|\b(?:print|printf|logger\.\w+|logging\.\w+|warn|WARN|TORCH_CHECK|compile|search|match))"
      R"(\([^()]*["']|\bgrep .*["'])");
  return RE2::PartialMatch(piece(lead), statement);
}

bool is_prose(View sentence) {
  static const RE2 wording = pattern(
      R"((?i)\b(?:if (?:you|we|it|this|that|there|a|an|the (?:job|run|log|error))\b|when you\b|you (?:\w+ )?(?:see|get|hit|encounter)\b|)"
      R"(to (?:avoid|prevent|fix|work around|debug|catch)\b|avoids?\b|prevents?\b|in case of\b|such as\b|e\.g\.|for example\b|)"
      R"(errors? like\b|known issue|workaround|(?:can|may|might|could|would) (?:cause|lead to|result in|fail with|trigger|raise)\b|)"
      R"((?:retry|retries|restart|watch|look|search|scan|check)(?:ing)? (?:on|for) ["'\[]|)"
      R"((?:tip|faq|readme): ))"
      R"(|(?-i:(?:^|\s)(?:I|I'm|I've|[Ww]e) (?:\w+ ){0,2}(?:get|got|getting|see|saw|seen|hit|had|have|ran)\b))");
  return RE2::PartialMatch(piece(sentence), wording);
}

bool is_configuration(View lead) {
  static const RE2 setting = pattern(
      R"((?i)(?:patterns?|regexp?s?|keywords?|retry_?on\w*|retry\w*errors|ignore\w*|filters?|signatures?|)"
      R"((?:fatal|known|transient|retri?y?able|expected)_\w+|help|description)["']?\s*(?:=|:|\.{3,})\s*[\[({"'][^\])}]*$)");
  return RE2::PartialMatch(piece(lead), setting);
}

}  // namespace

bool is_mention(View line, std::size_t at) {
  const auto lead = line.substr(0, at);
  if (lead.empty()) return false;
  // One word in backticks is a name, not a quoted message.
  const auto quoted = after(line.substr(at - 1), "`");
  if (lead.back() == '`' && !lead.ends_with("Assertion `") && contains(quoted, "`") &&
      contains(before(quoted, "`"), " "))
    return true;
  // Only the sentence that holds the text counts: real messages carry advice in their other sentences.
  constexpr std::size_t kReach = 120;
  auto sentence = last_bytes(lead, kReach);
  for (auto end = sentence.rfind(". "); end != npos && end > 0; end = sentence.rfind(". ", end - 1)) {
    if (!sentence.substr(0, end).ends_with("e.g")) {
      sentence.remove_prefix(end + 2);
      break;
    }
  }
  return is_code(lead.substr(0, 2 * kReach)) || is_prose(sentence) ||
         is_configuration(last_bytes(lead, 2 * kReach));
}

}  // namespace culprit::old
