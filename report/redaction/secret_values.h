#pragma once

#include "report/redaction/found_secret.h"
#include "report/redaction/secret_name.h"

namespace culprit {

/// Reads what a secret's name is given, in the forms of shells, Python, JSON and YAML.
class SecretValue {
 public:
  SecretValue(std::string_view name, Secrecy secrecy, std::vector<FoundSecret>& found)
      : name_(name), secrecy_(secrecy), found_(found) {}

  /// The word, quoted string or list at the front of `text`.
  void read(std::string_view text);

  /// The lines at the front of `text` that belong to a name which ended its own line.
  void read_below(std::string_view text, std::size_t indent_of_name);

  /// All of `value`, unless it is a placeholder or unlike a secret.
  void take(std::string_view value, bool delimited = false);

 private:
  bool read_quoted(std::string_view& text);
  void read_list(std::string_view text);
  void read_bare(std::string_view text);
  [[nodiscard]] SecretValue value_of_field(std::string_view field) const;
  [[nodiscard]] bool is_secret(std::string_view value) const;

  std::string_view name_;
  Secrecy secrecy_;
  std::vector<FoundSecret>& found_;
};

}  // namespace culprit
