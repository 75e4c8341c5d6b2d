#include "report/redaction/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/notation.h"
#include "report/redaction/private_paths.h"

namespace culprit {
namespace {

constexpr std::size_t kLongestName = 255;
constexpr std::size_t kMostListed = 200'000;

// These names are kept: they identify nobody, and replacing them would garble the messages.
bool is_generic(std::string_view name) {
  return name.size() < 2 || std::ranges::none_of(name, is_alpha) ||
         is_any(name, {"localhost",  "root",     "user",   "users",       "ubuntu",    "admin",   "ec2-user",
                       "jovyan",     "ray",      "runner", "master",      "worker",    "node",    "host",
                       "main",       "default",  "none",   "null",        "unknown",   "data",    "the",
                       "error",      "python",   "torch",  "cuda",        "gpu",       "rank",    "nccl",
                       "train",      "test",     "app",    "is",          "not",       "true",    "false",
                       "conda",      "name",     "local",  "tmp",         "removed",   "opt",     "usr",
                       "share",      "shared",   "apps",   "software",    "workspace", "mnt",     "home",
                       "authorize",  "site",     "cpu",    "device",      "memory",    "timeout", "env",
                       "tokenizers", "datasets", "models", "checkpoints", "cache",     "example"});
}

bool is_public_site(std::string_view name) {
  return any_word({"pytorch.org",  "github.com",         "github.io",      "githubusercontent.com",
                   "nvidia.com",   "huggingface.co",     "hf.co",          "python.org",
                   "pypi.org",     "readthedocs.io",     "tensorflow.org", "ray.io",
                   "wandb.ai",     "lightning.ai",       "deepspeed.ai",   "vllm.ai",
                   "open-mpi.org", "schedmd.com",        "kubernetes.io",  "apache.org",
                   "gnu.org",      "arxiv.org",          "jax.dev",        "kubeflow.org",
                   "k8s.io",       "type.googleapis.com"},
                  [&](std::string_view site) {
                    return name == site ||
                           (name.ends_with(site) && name[name.size() - site.size() - 1] == '.');
                  });
}

std::string pattern_of(std::string_view name) {
  std::string pattern;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (!is_digit(name[at])) {
      pattern += to_lower(name[at]);
    } else if (at == 0 || !is_digit(name[at - 1])) {
      pattern += '#';
    }
  }
  return pattern;
}

// "gpu07" is like "gpu12", but "gpu0" is a device.
std::string sibling_key(std::string_view name) {
  auto pattern = pattern_of(name);
  if (std::ranges::count(pattern, '#') == 1) pattern += std::to_string(name.size());
  return pattern;
}

std::string first_word(std::string_view name) {
  auto head = name.substr(0, 64);
  return pattern_of(eat_while(head, is_alnum));
}

// Equal for texts that have the same first_word().
std::size_t first_pair(std::string_view text) {
  const auto kind_of = [](char c) -> std::size_t {
    return is_digit(c) ? '#' : is_alpha(c) ? to_lower(c) : 0;
  };
  return kind_of(text[0]) << 8U | (text.size() > 1 && is_alpha(text[0]) ? kind_of(text[1]) : 0);
}

}  // namespace

void Names::add(const std::string& name, bool user, const char* stand_in) {
  if (is_generic(name) || name.size() > kLongestName || !is_alnum(name.front())) return;
  entries_.try_emplace(name, Entry{.user = user, .stand_in = stand_in});
  first_words_.insert(first_word(name));
  first_pairs_.set(first_pair(name));
}

void Names::learn(std::string_view text) {
  const ShapedText shaped(text);
  learn_host_places(shaped);
  learn_users(shaped);
  learn_code(shaped);
  addresses_.learn(shaped);
}

void Names::learn_object(std::string_view name) {
  if (name.size() > 2 && !vocabulary_.covers(name))
    add(lower(name), false, fmt::format("object{}", ++objects_).c_str());
}

void Names::learn_user(std::string_view name) { add(lower(name), true); }

void Names::suspect_user(std::string_view name) {
  if (!eat(name, "user-")) eat(name, "user_");
  if (name.size() > 2 && std::ranges::all_of(name, is_host_char) && !vocabulary_.covers(name))
    suspected_users_.insert(lower(name));
}

// A short list such as "gpu[1-9999999]" can name millions of hosts, so only its first ones are learned. The
// others are recognised by their likeness to those.
void Names::learn_hosts(std::string_view list) {
  if (contains(list, "[") && (listed_hosts_ > kMostListed || !lists_.emplace(list).second)) return;
  const auto hosts = parse_hosts(list, kMostListed);
  if (hosts.size() > 1) listed_hosts_ += hosts.size();
  for (const auto& host : hosts) learn_host(host);
}

void Names::learn_host(std::string_view name) {
  const auto whole = lower(name);
  const std::string host(short_host(whole));
  if (is_generic(host) || is_public_site(whole)) return;
  add(host, false);
  if (std::ranges::any_of(host, is_digit) && !is_digit(host.front()))
    host_patterns_.insert(sibling_key(host));
  if (const auto domain = after(whole, "."); contains(domain, "."))
    add(std::string(domain), false, "example");
}

// The first label of a server's name is often an ordinary word, such as "api".
void Names::learn_site(std::string_view name) {
  if (!contains(name, ".") || std::ranges::any_of(before(name, "."), is_digit)) return learn_host(name);
  if (!is_public_site(lower(name))) add(lower(name), false);
}

// Skip a stand-in that equals a real name, since it would look as if that name had not been replaced.
std::string Names::next_stand_in(bool user) {
  for (;;) {
    auto name = user ? fmt::format("user{}", ++users_) : fmt::format("host{:04}", ++hosts_);
    if (!entries_.contains(name)) return name;
  }
}

// In the order of the names, which decides ties in the analysis.
void Names::assign() {
  assigned_ = true;
  for (const auto& name : suspected_users_) {
    if (!identifiers_.contains(name)) learn_user(name);
  }
  for (auto& [name, entry] : entries_) {
    if (entry.stand_in.empty()) entry.stand_in = next_stand_in(entry.user);
  }
}

std::vector<std::string_view> Names::find_users(std::string_view text) const {
  const auto small = lower(text);
  std::vector<std::string_view> found;
  for (std::string_view rest = small; !rest.empty(); eat_while(rest, [](char c) { return !is_alnum(c); })) {
    auto ahead = rest;
    const std::string name(eat_while(ahead, is_host_char));
    const auto known = entries_.find(name);
    if (suspected_users_.contains(name) || (known != entries_.end() && known->second.user))
      found.push_back(text.substr(small.size() - rest.size(), name.size()));
    rest = ahead;
  }
  return found;
}

std::string Names::stand_in_for_part(std::string_view name) {
  if (Entry* entry = find(lower(name))) {
    entry->used = true;
    return entry->stand_in;
  }
  return path_parts_.try_emplace(std::string(name), fmt::format("name{}", path_parts_.size() + 1))
      .first->second;
}

Names::Entry* Names::find(const std::string& name) {
  if (const auto known = entries_.find(name); known != entries_.end()) return &known->second;
  if (!host_patterns_.contains(sibling_key(name))) return nullptr;
  return &(entries_[name] = {.stand_in = next_stand_in(false)});
}

// What follows a host's name and a dot is its domain, unless it is a file's name that goes on.
std::string Names::eat_domain(std::string_view& text) const {
  auto rest = text;
  auto domain = eat(rest, ".") ? eat_while(rest, is_host_char) : std::string_view{};
  for (; !domain.empty(); domain = domain.substr(0, domain.rfind('.') == npos ? 0 : domain.rfind('.'))) {
    const auto last = domain.substr(domain.rfind('.') + 1);
    const bool extension =
        last.empty() || std::ranges::any_of(last, is_digit) ||
        is_any(last, {"log", "out", "err", "txt", "json", "gz", "zst", "xz", "tar", "pkl", "nvcudmp"});
    if (!extension &&
        (contains(domain, ".") || is_any(last, {"local", "internal", "cluster", "localdomain", "lan"}))) {
      text.remove_prefix(domain.size() + 1);
      return ".example";
    }
  }
  return {};
}

std::optional<std::string> Names::eat_list(std::string_view& text) {
  constexpr std::size_t kMostNamed = 4096;
  auto rest = text;
  if (eat_while(rest, is_host_char).empty() || !eat(rest, "[")) return std::nullopt;
  const auto numbers = eat_while(rest, [](char c) { return is_digit(c) || c == ',' || c == '-'; });
  if (numbers.empty() || !eat(rest, "]")) return std::nullopt;
  const auto hosts = parse_hosts(lower(text.substr(0, text.size() - rest.size())), kMostNamed);
  if (hosts.empty() || find(hosts.front()) == nullptr) return std::nullopt;
  std::vector<std::string_view> stand_ins;
  for (const auto& host : hosts) {
    if (Entry* entry = find(host)) {
      entry->used = true;
      stand_ins.push_back(entry->stand_in);
    }
  }
  text = rest;
  return fmt::format("{}", fmt::join(stand_ins, ","));
}

std::optional<std::string> Names::eat_name(std::string_view before, std::string_view& text) {
  if (!first_pairs_[first_pair(text)] || !first_words_.contains(first_word(text))) return std::nullopt;
  auto rest = text.substr(0, kLongestName + 1);
  const auto span = lower(eat_while(rest, is_host_char));
  for (auto size = span.size(); size > 1; --size) {
    if (!is_alnum(span[size - 1]) || (size < span.size() && is_alnum(span[size]))) continue;
    const auto name = span.substr(0, size);
    // A name can stand in mid-word where lines were glued together. Short names also occur there by chance,
    // so only long ones are replaced.
    const bool numbered = std::ranges::any_of(name, is_digit);
    if (!before.empty() && is_alnum(before.back()) && size < (numbered ? 5 : 7)) break;
    const bool in_identifier = (before.ends_with('_') && !before.ends_with("torchinductor_")) ||
                               starts_with_any(text.substr(size), {"_", "("}) || before.ends_with('.');
    Entry* entry = in_identifier && size < 5 && !numbered ? nullptr : find(name);
    if (entry == nullptr || before.ends_with("No module named '")) continue;
    entry->used = true;
    text.remove_prefix(size);
    return entry->user ? entry->stand_in : entry->stand_in + eat_domain(text);
  }
  return std::nullopt;
}

std::string Names::replace(std::string_view text) {
  if (!assigned_) assign();
  const auto parts = find_private_parts(text, vocabulary_);
  auto part = parts.begin();
  std::string out;
  out.reserve(text.size());
  for (auto rest = text; !rest.empty();) {
    const auto before = text.substr(0, text.size() - rest.size());
    const bool starts_word = before.empty() || !is_alnum(before.back());
    std::optional<std::string> stand_in;
    while (part != parts.end() && part->name.data() < rest.data()) ++part;
    if (part != parts.end() && part->name.data() == rest.data()) {
      stand_in = stand_in_for_part(part->name);
      rest.remove_prefix(part->name.size());
    } else if (is_alnum(rest.front())) {
      const bool in_number =
          !before.empty() && (is_digit(before.back()) || (!starts_word && before.ends_with('v')));
      if (!in_number) stand_in = addresses_.eat(before, rest);
      if (!stand_in && starts_word) stand_in = eat_list(rest);
      if (!stand_in && (starts_word || is_alpha(rest.front()))) stand_in = eat_name(before, rest);
    }
    if (stand_in) {
      out += *stand_in;
    } else {
      out += rest.front();
      rest.remove_prefix(1);
    }
  }
  return out;
}

std::string Names::replace_in_file_name(std::string_view name) {
  const auto replaced = replace(name);
  std::string out;
  for (std::string_view rest = replaced; !rest.empty();) {
    // PBS's "gpt.o4711" and "gpt.e4711" show by their endings that they are of one job.
    const bool is_extension =
        out.ends_with('.') && (rest.size() <= 4 || (starts_with_any(rest, {"o", "e"}) &&
                                                    std::ranges::all_of(rest.substr(1), is_digit)));
    const auto word =
        eat_while(rest, [](char c) { return is_alnum(c) || static_cast<unsigned char>(c) >= 0x80; });
    const bool stays = is_extension || (std::ranges::all_of(word, is_alnum) && vocabulary_.covers(word));
    out += stays ? std::string(word) : stand_in_for_part(word);
    out += eat_while(rest, [](char c) { return !is_alnum(c) && static_cast<unsigned char>(c) < 0x80; });
  }
  return out;
}

std::vector<Names::Replaced> Names::replaced() const {
  std::vector<Replaced> all;
  for (const auto& [name, entry] : entries_) {
    if (entry.used) all.push_back({entry.user ? "user" : "host", name, entry.stand_in});
  }
  for (const auto& [name, stand_in] : path_parts_) all.push_back({"name", name, stand_in});
  for (const auto& [address, stand_in] : addresses_.replaced()) all.push_back({"address", address, stand_in});
  return all;
}

}  // namespace culprit
