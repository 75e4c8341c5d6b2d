// The places that show a word to be a user's name, and those that show it to be the program's own.
#include <algorithm>

#include "model/strings.h"
#include "report/redaction/layout.h"
#include "report/redaction/matches.h"
#include "report/redaction/names.h"
#include "report/redaction/private_paths.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

const std::string kLogin = R"(([A-Za-z0-9][\w.-]*[A-Za-z0-9]))";
const std::string kGiven = R"(["']?\s*(?:=|:|\.{3,}|\||\xe2\x94\x82)\s*["'<]?)";
const std::string kValueEnd = R"((?:["',;)}>@/(]|\s*$|\s*\n| \(|\s+\w+[=:]|\s\s| \|| \xe2))";
const std::string kUserKey =
    R"((?:\b(?i:user|user ?name|user id|login|owner|euser|egroup|account|author|submitter|group ?id|namespace|workspace)|)"
    R"((?i:logname|entity|[_.-](?:user|owner)|user[_-]?(?:name|id)|job_account|(?:comet|neptune)[_.](?:workspace|project)|)"
    R"(hub_model_id|(?:created|submitted)[_-]?by)))";

}  // namespace

void Names::learn_users(const ShapedText& shaped) {
  const auto text = shaped.text;
  // Where nothing but a name can stand.
  static const RE2 certain[] = {
      {either(R"((?:\\Users\\+|torchinductor_|pytest-of-|User/Group: |(?i:logged in as):? |[ug]id=\d+\())" +
                  kLogin,
              R"((?:^|[\s=:'"])~)" + kLogin + "/",
              R"((?m:^) *\d+\.\S+ +\S+ +)" + kLogin + R"( +[\d:]+ [A-Z] )",  // PBS's qstat

              R"(\b(?:USER|LOGNAME|USERNAME|UserId|\w+_(?:USER|LOGNAME))=["']?)" + kLogin,
              R"(\b(?i:user|cluster|account) <)" + kLogin + ">",
              R"((?:wandb\.ai|wandb\.io|comet\.(?:com|ml)|neptune\.ai(?:/o)?|swanlab\.cn|dagshub\.com)/@?)" +
                  kLogin + "/",
              R"([-dl][-rwxsStT]{9}[.+]? +\d+ )" + kLogin),
       for_bytes()},
      // The second of two names, and the owner in ps aux.
      {either(R"(\\Users\\+[\w.-]+ )" + kLogin + R"(\\)", R"(User/Group: [\w.-]+/)" + kLogin,
              R"((?i:logged in as):? [\w.-]+ \()" + kLogin, R"([-dl][-rwxsStT]{9}[.+]? +\d+ \S+ +)" + kLogin,
              R"((?m:^))" + kLogin + R"(\+? +\d+ +\d+\.\d +\d+\.\d +\d)"),
       for_bytes()}};
  // Where prose could stand too.
  static const RE2 probable(
      either(
          kUserKey + R"(=["']?)" + kLogin, kUserKey + kGiven + kLogin + kValueEnd,
          R"(\b(?i:user|owner|entity|account) ["'])" + kLogin + R"(["'@])",
          R"(\b(?i:use?r|(?:submitted|cancell?ed|owned|started|killed|launched) by|(?:running|(?:logged|signed) in.{0,24}) as:?) )" +
              kLogin,
          R"(\b(?i:run|run path:?|sweep|artifact|project|agent) ["']?)" + kLogin +
              R"(/[\w.-]+/[\w.:-]+(?:["'\s]|$))",
          R"((?:--(?:user|username|account|[\w.-]*entity)[ =]|\b(?:squeue|sacct|scancel|sudo|qstat|bjobs|ps)\b.* -u ))" +
              kLogin,
          R"((?m:^(?i:owner|user|account) {2,}))" + kLogin, R"(\bwhoami\n)" + kLogin,
          R"(\b(?i:user) <)" + kLogin),
      for_bytes());
  static const RE2 at_host(R"([A-Za-z][\w.-]*@[A-Za-z][\w.-]*)", for_bytes());

  for (const RE2& pattern : certain)
    for_each_match(pattern, shaped, [&](auto, auto name) { learn_user(name); });
  for_each_match(probable, shaped, [&](std::string_view match, std::string_view name) {
    // "user provided", "user interruption"
    const bool in_prose = match.ends_with("r " + std::string(name));
    if (!in_prose ||
        !ends_with_any(name, {"ed", "ing", "tion", "ly", "ment", "ble", "face", "guide", "rupt", "ations"}))
      suspect_user(name);
  });
  for_each_match(at_host, shaped, [&](std::string_view match, auto) {
    const auto host = after(match, "@");
    const auto rest = text_after(text, match);
    // "malloc@plt", "memcpy@GLIBC_2.14" and "pkg@main" are no logins, nor is "q@k.t()".
    if (rest.starts_with('(') || is_any(host, {"plt", "main", "master", "latest", "sha256"}) ||
        is_upper(host.front()))
      return;
    const bool is_prompt = starts_with_any(rest, {":~", ":/", "$", "#", " ~", ">", ": ~"}) ||
                           contains_any(before(rest.substr(0, 60), "\n"), {"]$", "]#", " % ", " $ "}) ||
                           line_before(text, match).ends_with("ssh ");
    if (is_prompt) learn_user(before(match, "@"));
    suspect_user(before(match, "@"));
    if (is_prompt || (!contains(host, ".") && !vocabulary_.covers(host))) learn_host(host);
  });
  for (const auto& [name, may_be_user] : find_private_parts(text, vocabulary_)) {
    if (may_be_user) suspect_user(name);
  }
  learn_user_columns(shaped);
}

// squeue, sacct, qstat, bjobs, ps and top.
void Names::learn_user_columns(const ShapedText& shaped) {
  const auto text = shaped.text;
  static const RE2 heading(
      R"((?:^|[\s|])(USER|User|Username|USERNAME|user|OWNER|Owner|UID|Account|ACCOUNT|NAMESPACE)\b)",
      for_bytes());
  for_each_match(heading, shaped, [&](auto, std::string_view name) {
    const auto line = lower(line_before(text, name)) + lower(line_after(text, name));
    if (!contains_any(line, {"job", "pid", "  "})) return;
    for (const auto user : column_under(text, name)) suspect_user(before(before(user, "+"), "*"));
  });
}

void Names::learn_code(const ShapedText& shaped) {
  static const RE2 code(
      either(R"((?:(?:module|module named|attribute|name|KeyError:|[Kk]ey|argument) ["'])([\w.]+))",
             R"((?:-packages/|(?m:^)\s*(?:from|import) )([\w./]+))", R"(["']([\w.]+)["']: )",
             R"(", line \d+, in (\w+))", R"(' from '([\w.]+)')"),
      for_bytes());
  for_each_match(code, shaped, [&](auto, std::string_view name) { learn_identifier(name); });
}

void Names::learn_identifier(std::string_view name) {
  for (auto& word : words_of(name)) identifiers_.insert(std::move(word));
  for (; !name.empty(); eat_while(name, [](char c) { return !is_word(c); }))
    identifiers_.insert(lower(eat_while(name, is_word)));
}

}  // namespace culprit
