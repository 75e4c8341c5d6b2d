#pragma once

#include <bitset>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "report/redaction/addresses.h"
#include "report/redaction/vocabulary.h"

namespace culprit {

/// Stand-ins for the names of hosts, users and private folders, and for addresses. All names are learned
/// before any is replaced.
class Names {
 public:
  explicit Names(const std::vector<Rule>& rules) : vocabulary_(rules) {}

  /// One name, or a list as Slurm writes it.
  void learn_hosts(std::string_view list);
  /// Of a job, a namespace or the like on Kubernetes.
  void learn_object(std::string_view name);
  void learn_user(std::string_view name);
  /// For a place where an ordinary word could also stand. Words of the field and of the program are ignored.
  void suspect_user(std::string_view name);
  /// The program's own word, which stays even if a folder has the same name.
  void learn_identifier(std::string_view name);
  /// Learns the names that can be recognised by their place in a text.
  void learn(std::string_view text);
  void learn_users(const ShapedText& shaped);

  /// Where the names of users stand in a text.
  [[nodiscard]] std::vector<std::string_view> find_users(std::string_view text) const;

  std::string replace(std::string_view text);
  /// An input's name only serves to cite it, so any word in it that is not the field's gets a stand-in.
  std::string replace_in_file_name(std::string_view name);

  struct Replaced {
    std::string kind;  // host, user, name or address
    std::string name;
    std::string stand_in;
  };
  [[nodiscard]] std::vector<Replaced> replaced() const;

 private:
  struct Entry {
    bool user = false;
    bool used = false;
    std::string stand_in;
  };

  void learn_host_places(const ShapedText& text);
  void learn_user_columns(const ShapedText& shaped);
  void learn_code(const ShapedText& shaped);
  void learn_host(std::string_view name);
  void learn_site(std::string_view name);
  void add(const std::string& name, bool user, const char* stand_in = "");
  void assign();
  std::string next_stand_in(bool user);
  std::string stand_in_for_part(std::string_view name);
  std::optional<std::string> eat_name(std::string_view before, std::string_view& text);
  std::optional<std::string> eat_list(std::string_view& text);
  Entry* find(const std::string& name);
  std::string eat_domain(std::string_view& text) const;

  Vocabulary vocabulary_;
  std::set<std::string> suspected_users_;
  std::unordered_set<std::string> identifiers_;
  std::map<std::string, std::string> path_parts_;  // These are replaced only in paths.
  std::map<std::string, Entry> entries_;           // by the name in lower case
  std::unordered_set<std::string> first_words_;    // of those names, with '#' for each number
  std::bitset<1U << 16U> first_pairs_;             // of bytes, in those words: a quicker test still
  std::unordered_set<std::string>
      host_patterns_;  // A host that the input only mentions looks like the others.
  std::set<std::string> lists_;
  std::size_t listed_hosts_ = 0;
  std::size_t hosts_ = 0;
  std::size_t objects_ = 0;
  std::size_t users_ = 0;
  bool assigned_ = false;
  Addresses addresses_;
};

}  // namespace culprit
