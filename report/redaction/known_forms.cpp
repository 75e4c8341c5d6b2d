#include <algorithm>

#include "model/strings.h"
#include "report/redaction/layout.h"
#include "report/redaction/matches.h"
#include "report/redaction/secret_values.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

using View = std::string_view;
using Found = std::vector<FoundSecret>;

constexpr std::size_t kLongestForm = 500;

bool is_url_char(char c) { return c > ' ' && c != '"' && c != '\'' && c != '<' && c != '>' && c != '`'; }

// Any other issuer's tokens are random enough to be found as such. These are found even when they are short
// or cut off.
constexpr std::string_view kIssuers[] = {"A3-",       "ABIA",      "AGE-SECRET-KEY-",
                                         "AIza",      "AKCp",      "AKIA",
                                         "ASIA",      "FLWSECK",   "GOCSPX-",
                                         "GR1348941", "LTAI",      "PMAK-",
                                         "SG.",       "ZXlK",      "api_org_",
                                         "dapi",      "dckr_pat_", "dop_v1_",
                                         "duffel_",   "eyJ",       "fio-u-",
                                         "gho_",      "ghp_",      "ghr_",
                                         "ghs_",      "ghu_",      "github_pat_",
                                         "glc_",      "glcbt-",    "gldt-",
                                         "glffct-",   "glft-",     "glimt-",
                                         "glpat-",    "glptt-",    "glrt-",
                                         "glsa_",     "glsoat-",   "gsk_",
                                         "hf_",       "hvs.",      "lsv2_",
                                         "npm_",      "ntn_",      "nvapi-",
                                         "pplx-",     "pscale_",   "pul-",
                                         "pypi-AgE",  "r8_",       "rk_live_",
                                         "rk_prod_",  "rk_test_",  "rpa_",
                                         "shpat_",    "sk-",       "sk_live_",
                                         "sk_prod_",  "sk_test_",  "sm_aat_",
                                         "sm_pat_",   "sm_sat_",   "sntry",
                                         "sq0atp-",   "sq0csp-",   "tskey-",
                                         "wandb_v1_", "xai-",      "xapp-",
                                         "xoxa-",     "xoxb-",     "xoxe",
                                         "xoxo-",     "xoxp-",     "xoxr-",
                                         "xoxs-",     "ya29."};

bool is_issued_token(View word) {
  constexpr std::size_t kShortestBody = 8;
  const auto* prefix = std::ranges::upper_bound(kIssuers, word);
  if (prefix == std::begin(kIssuers) || !word.starts_with(*--prefix)) return contains(word, ".atlasv1.");
  // "hf_hub_download" is a function, and "sk-learn-extra" a package.
  const auto body = word.substr(prefix->size());
  return body.size() >= kShortestBody &&
         (body.substr(0, body.find_first_of("_-.")).size() >= (prefix->size() > 4 ? 10 : 16) ||
          !is_ordinary(body) || is_upper(prefix->back()) || prefix->starts_with("xox"));
}
static_assert(std::ranges::is_sorted(kIssuers));

void find_in_user_part(View url, Found& found) {
  const auto authority = before(url, "/");
  // A password may hold a slash, but a port is no password.
  const bool has_password = contains(authority, ":") && !std::ranges::all_of(after(authority, ":"), is_digit);
  const auto at = contains(authority, "@") ? authority.rfind('@') : has_password ? url.find('@') : npos;
  if (at == npos || at == 0 || url.starts_with("[removed]")) return;
  const auto user_part = url.substr(0, at);
  const auto secret = contains(user_part, ":") ? after(user_part, ":") : user_part;
  found.push_back({user_part, false, true});
  if (!secret.empty()) found.push_back({secret, secret != user_part || !is_ordinary(secret), true});
}

// Whoever knows a webhook's address can post to it. Python's requests prints the path without its host.
void find_webhook(View text, View word, Found& found) {
  const bool is_host =
      word.starts_with("hooks.") || is_any(word, {"hc-ping.com", "ntfy.sh", "sctapi.ftqq.com"});
  auto rest = text_after(text, word).substr(0, kLongestForm);
  if (!eat(rest, "/")) return;
  const auto lead = line_before(text, word);
  const bool is_folder =
      lead.ends_with('/') && (is_any(word, {"webhook", "webhooks", "webhookb2", "hook", "hooks"}) ||
                              (word == "services" && rest.starts_with('T')));
  if (!is_host && !is_folder && !(word == "api.telegram.org" && eat(rest, "bot"))) return;
  const auto path = eat_while(rest, is_url_char);
  const bool in_url = contains(lead.substr(lead.rfind(' ') + 1), "://");
  if (!path.empty() && path != "[removed]" && !contains_any(path, {".py", ".html"}) &&
      (is_host || in_url || !is_ordinary(path)))
    found.push_back({path, !is_ordinary(path)});
}

void find_in_command(View text, View word, Found& found) {
  if (!is_any(word, {"curl",      "sshpass",       "mysql",         "mysqldump",
                     "redis-cli", "login",         "wandb.login",   "echo",
                     "mc",        "auth",          "HTTPBasicAuth", "Bearer",
                     "bearer",    "Authorization", "authorization", "Proxy-Authorization",
                     "Cookie",    "cookie",        "Set-Cookie",    "set-cookie"}))
    return;
  // Each ends where the secret begins.
  static const RE2 lead(
      R"(curl\b.*? (?:-u|--user) *|sshpass -p *|mysql\w* (?:.* )?-p|redis-cli (?:.* )?-a +|)"
      R"(login (?:.* )?-p +|(?P<weak>(?:wandb\.)?login(?:\(| (?:--\S+ )*))|mc (?:alias set|config host add) \S+ \S+ \S+ |)"
      R"((?:auth=\w*|HTTPBasicAuth)\([^,()]+, *|(?i:(?:proxy-)?authorization)["']?\]? *[:=] *b?["']?(?:[A-Za-z-]{3,8} )?|)"
      R"((?P<bearer>(?i:bearer) +)|(?P<cookie>(?i:(?:set-)?cookie)["']?: *["']?)|(?P<echo>echo (?:-n )?))",
      for_bytes());
  const auto line = before(View(word.begin(), text.end()).substr(0, 2 * kLongestForm), "\n");
  re2::StringPiece groups[5];
  if (!lead.Match({line.data(), line.size()}, 0, line.size(), RE2::ANCHOR_START, groups, 5)) return;
  const auto rest = line.substr(groups[0].size());
  const bool is_weak = !groups[1].empty() || !groups[2].empty();
  if (!groups[1].empty() && groups[1].size() == 6 && groups[1][5] == ' ' &&
      !line_before(text, word).ends_with("wandb "))
    return;
  if (!groups[4].empty() &&
      !(contains(rest, "|") && contains_any(after(rest, "|"), {"login", "-stdin", "kinit", "sudo -S"})))
    return;
  SecretValue value(word, is_weak ? Secrecy::possible : Secrecy::certain, found);
  if (groups[3].empty()) return value.read(rest);
  value.take(trim(rest.substr(0, rest.find_first_of("\"'"))));
}

// Its long lines are also random strings, but the last one is short.
void find_private_key(View text, View word, Found& found) {
  constexpr std::size_t kLongestKey = 8000;
  const auto rest = text_after(text, word).substr(0, kLongestKey);
  if (!contains(before(rest.substr(0, 40), "\n"), "PRIVATE KEY")) return;
  if (word.ends_with("-----END")) {
    auto above = trim_right(text.substr(0, static_cast<std::size_t>(word.data() - text.data())));
    above = without_frame(last_bytes(above, 100));
    const auto last = above.substr(above.find_last_of(" \n") + 1);
    if (last.size() > 3 && std::ranges::all_of(last, [](char c) {
          return is_alnum(c) || contains("+/=", {&c, 1});
        }))
      found.push_back({last});
    return;
  }
  auto body = before(after(rest, "-----"), "-----");
  for (bool first = true; !body.empty(); first = false) {
    const auto line = without_frame(eat_line(body));
    if (!first && contains(line, " ") && !starts_with_any(line, {"Proc-Type", "DEK-Info"})) return;
    if (std::ranges::any_of(line, is_alnum) && line != "[removed]") found.push_back({line, true, true});
  }
}

}  // namespace

void find_known_forms(View text, Found& found) {
  for (auto rest = text; !rest.empty(); eat_while(rest, [](char c) { return !is_host_char(c); })) {
    auto word = eat_while(rest, is_host_char);
    if (is_deep_in_last(found, word)) continue;
    if (auto url = rest.substr(0, kLongestForm); eat(url, "://") && contains(url, "@"))
      find_in_user_part(eat_while(url, is_url_char), found);
    if (word.size() < 2 || std::ranges::none_of(word, is_alpha)) continue;
    if (rest.starts_with('/')) find_webhook(text, word, found);
    if (ends_with_any(word, {"-----BEGIN", "-----END"})) find_private_key(text, word, found);
    find_in_command(text, word, found);
    while (word.ends_with('.')) word.remove_suffix(1);
    if (word.size() <= 10 || !is_issued_token(word)) continue;
    if (starts_with_any(rest, {"=", "+"}) && word.end() == rest.begin())
      word = {word.begin(),
              eat_while(rest, [](char c) { return is_host_char(c) || c == '=' || c == '+'; }).end()};
    found.push_back({word});
  }
}

}  // namespace culprit
