#pragma once

#include <memory>

#include "model/facts.h"
#include "report/redaction/names.h"
#include "report/redaction/secrets.h"

namespace re2 {
class RE2;
}

namespace culprit {

struct Redaction {
  std::string summary;  // "2 secrets and 8 host names"; empty if nothing was found
  std::string mapping;  // lines of kind, stand-in and real name; never a secret
};

/// What is to be shared beside the facts.
struct SharedTexts {
  std::vector<std::string*> lines;
  std::vector<std::string*> file_names;
  std::vector<std::string> hosts;  // known to be among them
};

/// Takes secrets, e-mail addresses and names out of all that is shared of one job.
class Redactor {
 public:
  /// Throws Error for a pattern that RE2 refuses.
  Redactor(const std::vector<Rule>& rules, const std::vector<std::string>& own_patterns);
  ~Redactor();

  /// Lines that are not shared may show what a word in the shared ones is.
  Secrets& secrets() { return secrets_; }
  Names& names() { return names_; }

  /// From lines in their order, without launchers' prefixes.
  void learn_passage(std::string_view lines);
  void learn_names(std::string_view lines);

  /// For facts as the parsers left them. Whatever is derived from them afterwards needs no redaction of its
  /// own.
  Redaction redact(Facts& facts, const SharedTexts& others);

 private:
  void learn_secrets(const Facts& facts, const std::vector<std::string*>& texts);
  std::string without_matches(std::string_view text);
  [[nodiscard]] Redaction account() const;

  std::vector<std::unique_ptr<re2::RE2>> own_patterns_;
  std::set<std::string> own_matches_;
  std::set<std::string> mail_addresses_;
  Secrets secrets_;
  Names names_;
};

/// Removes the secrets alone, for facts that are to be stored. `secrets` has learned from their inputs.
void remove_secrets(Facts& facts, Secrets& secrets);

}  // namespace culprit
