#include "report/redaction/addresses.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/strings.h"
#include "report/redaction/layout.h"
#include "report/redaction/matches.h"
#include "report/redaction/words.h"

namespace culprit {
namespace {

// CUDA's libraries have versions of four numbers, such as 8.9.2.26.
bool is_version(std::string_view lead, int first_number, std::string_view rest) {
  static const RE2 version_context(
      R"((?i)version|cu(?:da|dnn|blas|fft|rand|solver|sparse|tensor|pti|1\d)|tensorrt|nvidia-|ofed|opencv|\.so\b|==)",
      for_bytes());
  static const RE2 hint(
      R"((?i)runtime|release|build|built|driver|firmware|requir|install|compil|upgrad|expected|found|)"
      R"(\blib|[<>]=|\bv$|^\s*[\w.-]+(?:  +|-)$)",
      for_bytes());
  static const RE2 of_address(R"((?i)(?:ip|addr(?:ess)?|host|peer|node|server|inet|via|//|@|\[)\W{0,3}$)",
                              for_bytes());
  const auto holds = [](std::string_view text, const RE2& pattern) {
    return RE2::PartialMatch({text.data(), text.size()}, pattern);
  };
  const bool has_port = starts_with_any(rest, {":", "<", "]:", "/"}) && rest.size() > 2 &&
                        is_digit(rest[rest[0] == ']' ? 2 : 1]);
  if (has_port || holds(last_bytes(lead, 12), of_address)) return false;
  if (holds(last_bytes(trim_right(lead), 24), version_context) && first_number < 100) return true;
  // No library has reached major version 30, and 10.x.x.x is far more often an address than a version.
  return first_number < 30 && first_number != 10 &&
         (holds(lead, version_context) || holds(lead, hint) ||
          holds(before(rest.substr(0, 80), "\n"), version_context));
}

}  // namespace

void Addresses::learn(const ShapedText& shaped) {
  const auto text = shaped.text;
  static const RE2 four_numbers(R"(\d+\.\d+\.\d+\.\d+)", for_bytes());
  for_each_match(four_numbers, shaped, [&](std::string_view numbers, auto) {
    if (is_version(line_before(text, numbers), leading_int(numbers), text_after(text, numbers)))
      versions_.emplace(numbers);
  });
}

std::size_t Addresses::number_of(const std::string& prefix, const std::string& child) {
  auto& known = children_[prefix];
  return known.try_emplace(child, known.size() + 1).first->second;
}

std::optional<std::string> Addresses::eat(std::string_view before, std::string_view& text) {
  if (!is_hex(text.front())) return std::nullopt;
  if (auto address = eat_v4(text)) return address;
  return before.empty() || !is_word(before.back()) ? eat_v6_or_mac(text) : std::nullopt;
}

std::optional<std::string> Addresses::eat_v4(std::string_view& text) {
  auto rest = text;
  std::array<int, 4> parts{};
  for (int& part : parts) {
    if (&part != parts.data() && !culprit::eat(rest, ".")) return std::nullopt;
    const auto digits = rest.size();
    part = eat_int(rest);
    const bool is_padded = part < 10 && digits - rest.size() == 2;  // as in a VBIOS's version, 96.00.89.00.01
    if (part < 0 || part > 255 || is_padded) return std::nullopt;
  }
  const std::string address(text.substr(0, text.size() - rest.size()));
  text = rest;
  if (versions_.contains(address)) return address;
  // Docker's and libvirt's bridge addresses are kept: they are the same on every machine, and help a
  // diagnosis.
  if (parts[0] == 0 || parts[0] == 127 || parts[0] >= 224 || is_any(address, {"172.17.0.1", "192.168.122.1"}))
    return address;
  const auto network = fmt::format("{}.{}", parts[0], parts[1]);
  const auto subnet = fmt::format("{}.{}", network, parts[2]);
  const bool link_local = network == "169.254";
  const auto number = link_local ? 0 : number_of("", network);
  // Counting from 200 keeps a stand-in from being one of the job's real addresses by chance.
  const auto stand_in = link_local ? network : fmt::format("{}.{}", 10 + number / 256, (number + 200) % 256);
  return replaced_[address] = fmt::format("{}.{}.{}", stand_in, (number_of(network, subnet) + 200) % 256,
                                          number_of(subnet, address) % 256);
}

std::optional<std::string> Addresses::eat_v6_or_mac(std::string_view& text) {
  auto rest = text;
  auto word = eat_while(rest, [](char c) { return is_hex(c) || c == ':'; });
  if (std::ranges::count(word, ':') < 2 || (!rest.empty() && is_word(rest.front()))) return std::nullopt;
  if (word.ends_with(':') && !word.ends_with("::")) word.remove_suffix(1);
  const auto groups = split(word, ':');
  if (groups.size() == 6 && std::ranges::all_of(groups, [](auto group) { return group.size() == 2; })) {
    const auto number = number_of("mac", lower(word));
    text.remove_prefix(word.size());
    return replaced_[std::string(word)] =
               fmt::format("02:00:00:00:{:02x}:{:02x}", number / 256 % 256, number % 256);
  }
  // Without the port that may follow. "c10::" is a namespace, and "::1" and "::ffff:" name nobody.
  std::array<char, 16> bytes{};
  if (inet_pton(AF_INET6, std::string(word).c_str(), bytes.data()) != 1)
    word = word.substr(0, word.rfind(':'));
  if (inet_pton(AF_INET6, std::string(word).c_str(), bytes.data()) != 1 || word.find(':') != 4 ||
      !(is_digit(word[0]) || starts_with_any(lower(word), {"fc", "fd", "fe80"})) || word == "fe80::")
    return std::nullopt;
  const std::string subnet(bytes.data(), 8);
  const auto host = number_of(subnet, {bytes.data(), bytes.size()});
  text.remove_prefix(word.size());
  return replaced_[std::string(word)] =
             lower(word).starts_with("fe80:")
                 ? fmt::format("fe80::{:x}", host)
                 : fmt::format("2001:db8:0:{:x}::{:x}", number_of("v6", subnet), host);
}

}  // namespace culprit
